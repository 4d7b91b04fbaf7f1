package exactrl.report.text;

import exactrl.io.document.JsonObject;

/** A result in the two forms that a command can print. */
public interface Report {
  /** For people: what matters most comes first, and long numbers are shortened. */
  String text();

  /** For programs: every number whole. */
  JsonObject json();

  /** Whether the command exits with status 1. */
  boolean hasFinding();
}
