package exactrl.report;

import exactrl.io.document.JsonObject;
import exactrl.report.page.Page;
import java.util.Optional;

/** A result in the two forms that a command can print. */
public interface Report {
  /** For people: what matters most comes first, and long numbers are shortened. */
  String text();

  /** For programs: every number whole. */
  JsonObject json();

  /** The charts that go above the text on a page, for the reports that have one. */
  default Optional<Page> page() {
    return Optional.empty();
  }

  /** Whether the command exits with status 1. */
  boolean hasFinding();
}
