package exactrl.analysis.attractor;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the searches tried.
 *
 * @param words how many itineraries the search for a proof looked at
 * @param longestWord the length of the longest of them
 * @param budget how many it was allowed
 * @param memory the longest words on whose cells a Lyapunov function was sought; 0 for none
 * @param periods every itinerary up to this length was screened for a cycle, in doubles
 * @param unsolvedPeriod the period of a likely cycle whose exact numbers would be too large
 * @param settling what simulation suggests, if it came to that
 * @param trapped the last box that was shown to hold every orbit
 */
public record SearchSummary(
    long words,
    int longestWord,
    long budget,
    Stop stop,
    int memory,
    int periods,
    OptionalInt unsolvedPeriod,
    Optional<Settling> settling,
    Optional<Trapped> trapped) {

  /** Why the search for a proof ended. */
  public enum Stop {
    /** There is a verdict. */
    DECIDED,
    /** A larger budget may help. */
    BUDGET,
    /** An itinerary of the greatest length allowed still does not contract. */
    WORD_LENGTH,
    /** Rounding misled the search: the checker rejected its tree. */
    ROUNDING,
    /** The search or the checker needed numbers past a limit. */
    LIMIT
  }
}
