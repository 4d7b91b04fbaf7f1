package exactrl.certificate;

import exactrl.certificate.trap.MassBox;

/** A box that holds every orbit from some step on, and how that is shown. */
public sealed interface Trap {
  int step();

  MassBox box();

  /**
   * By pulling the cumulative masses back through the traps before.
   *
   * @param memory how many steps they go back, a power of two
   * @param pivot the ranks before it take the line of an active state at their bend
   */
  record PulledBack(int step, MassBox box, int memory, int pivot) implements Trap {}

  /** By the orbits from the first state and from the last, between which all others lie. */
  record Sandwiched(int step, MassBox box) implements Trap {}
}
