package exactrl.report;

import exactrl.analysis.Census;
import exactrl.analysis.Census.Entry;
import exactrl.analysis.Census.Family;
import exactrl.analysis.attractor.Ugap;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.page.Page;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** How many random bandits were decided, by family, and what finding and checking cost. */
public record CensusReport(Census census) implements Report {
  private static final String ROW = "%6s  %-6s %7s %8s %10s %13s\n";

  @Override
  public String text() {
    int models = census.entries().size();
    long decided = models - census.count(Ugap.UNDECIDED);
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                """
                Decided %,d of %s (%.1f%%) with checked certificates; seed %d.
                Each runs under the Whittle policy, or the LP order if it has no indices.

                """,
                decided,
                Text.count(models, "model"),
                Math.floor(1000.0 * decided / models) / 10,
                census.seed()));
    text.append(
        String.format(
            Locale.ROOT, ROW, "states", "rows", "proved", "refuted", "undecided", "median words"));
    for (Family family : families()) {
      Census part = where(entry -> entry.family().equals(family));
      text.append(
          String.format(
              Locale.ROOT,
              ROW,
              family.states(),
              family.sparse() ? "sparse" : "dense",
              part.count(Ugap.PROVED),
              part.count(Ugap.REFUTED),
              part.count(Ugap.UNDECIDED),
              medianWords(part)));
    }
    text.append("\nFinding the certificates took ")
        .append(Numerals.rough(seconds(Entry::findNanos)))
        .append(" s in all, and checking them ")
        .append(Numerals.rough(seconds(Entry::checkNanos)))
        .append(" s.\n");
    return text
        + (undecided().isEmpty()
            ? ""
            : Text.wrap(
                "Undecided models: " + Text.of(undecided()) + "; --budget allows more words."));
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("models", census.entries().size())
        .put("seed", census.seed())
        .putAll(counts(census))
        .put(
            "families",
            families().stream()
                .map(
                    family ->
                        new JsonObject()
                            .put("states", family.states())
                            .put("sparse", family.sparse())
                            .putAll(counts(where(entry -> entry.family().equals(family)))))
                .toList())
        .put("undecidedModels", undecided())
        .put("findSeconds", seconds(Entry::findNanos))
        .put("checkSeconds", seconds(Entry::checkNanos));
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(BanditPages.of(census));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }

  private static JsonObject counts(Census part) {
    return new JsonObject()
        .put("proved", part.count(Ugap.PROVED))
        .put("refuted", part.count(Ugap.REFUTED))
        .put("undecided", part.count(Ugap.UNDECIDED))
        .put("medianWords", medianWords(part));
  }

  private static long medianWords(Census part) {
    long[] words = part.entries().stream().mapToLong(Entry::words).sorted().toArray();
    return words[words.length / 2];
  }

  private List<Family> families() {
    return census.entries().stream().map(Entry::family).distinct().toList();
  }

  private List<Integer> undecided() {
    return where(entry -> entry.ugap() == Ugap.UNDECIDED).entries().stream()
        .map(Entry::model)
        .toList();
  }

  private double seconds(ToLongFunction<Entry> nanos) {
    return where(entry -> entry.ugap() != Ugap.UNDECIDED).entries().stream().mapToLong(nanos).sum()
        / 1e9;
  }

  private Census where(Predicate<Entry> wanted) {
    return new Census(census.seed(), census.entries().stream().filter(wanted).toList());
  }
}
