package exactrl.report.html;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import exactrl.cli.Run;
import exactrl.field.Doubles;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtmlTest {
  private static final String TENTHS = "specs/models/tenths.yaml";
  private static final Pattern CHART = Pattern.compile("data-chart=\"([^\"]*)\"");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "audit specs/models/tenths.yaml --steps 0, Error against step",
    "audit specs/vectors/allocation.yaml, Flipped decisions",
    "analyze specs/models/tenths.yaml --arms 10, Gap against the number of arms",
    "analyze specs/models/riverswim.yaml, Optimality gaps",
    "analyze specs/models/crossroads.yaml, Gain",
    "analyze --census 2, Verdicts on the global attractor",
    "learn specs/models/machine.yaml --steps 0, Regret"
  })
  void everyReportHasAPageThatLoadsNothing(String command, String title) throws IOException {
    String page = page(command.split(" "));
    assertThat(page, containsString("<h2>" + title + "</h2>"));
    assertThat(page, containsString("Licensed to the Apache Software Foundation"));
    String markup = page.replaceAll("(?s)<script>.*?</script>", "");
    assertFalse(Pattern.compile("src=|href=|url\\(|@import").matcher(markup).find());
    assertThat(markup, containsString("default-src 'none'"));
  }

  /** With α = 1/5, fewer than five arms have no budget. */
  @Test
  void theGapStartsWhereThereIsABudget() throws IOException {
    String page = page("analyze", "specs/models/maintenance.yaml", "--arms", "12");
    assertEquals(List.of(5.0, 8.0, 12.0), points(page, "gap").stream().map(at -> at[0]).toList());
  }

  @Test
  void aGapOfZeroIsMarkedBesideTheLogScale() throws IOException {
    Path flat =
        Files.writeString(
            folder.resolve("flat.yaml"),
            "{kind: bandit, P0: [[1]], P1: [[1]], R0: [0], R1: [1], alpha: 0.5}");
    String page = page("analyze", flat.toString(), "--arms", "2");
    assertEquals(
        List.of(2.0), points(page, "gap near or below 0").stream().map(at -> at[0]).toList());
  }

  @Test
  void aTraceIsDrawn() throws IOException {
    String trace = folder.resolve("run.jsonl").toString();
    Run.of("learn", "specs/models/machine.yaml", "--steps", "50", "--trace", trace);
    assertFalse(points(page("audit", trace), "phi").isEmpty());
  }

  @Test
  void theFlipOfATenthAndTwoTenthsIsMarkedAtTheStart() throws IOException {
    String page = page("audit", TENTHS, "--steps", "20");
    assertEquals(0, points(page, "region flips (1 step)").get(0)[0]);
    assertEquals(21, points(page, "masses").size());
  }

  @Test
  void thinningALongOrbitKeepsItsWorstError() throws IOException {
    double worst =
        Doubles.nearest(
            Run.of("audit", TENTHS, "--steps", "2500", "--json").json().get("maxUlps").number());
    List<double[]> drawn = points(page("audit", TENTHS, "--steps", "2500"), "masses");
    assertTrue(drawn.size() <= 1001);
    assertEquals(worst, drawn.stream().mapToDouble(point -> point[1]).max().orElseThrow());
  }

  /** The first state's region is a triangle of side 1 − α, and the last one's of side α. */
  @Test
  void theRegionsHaveTheirAreas() throws IOException {
    String page = page("analyze", TENTHS);
    double whole = Math.sqrt(3) / 4;
    assertEquals(0.49 * whole, area(points(page, "region of state 0")), 1e-12);
    assertEquals(0.42 * whole, area(points(page, "region of state 1")), 1e-12);
    assertEquals(0.09 * whole, area(points(page, "region of state 2")), 1e-12);
  }

  @Test
  void theBandSpansTheRunsRegrets() throws IOException {
    String[] command = {"learn", "specs/models/machine.yaml", "--steps", "200", "--runs", "5"};
    Node result = Run.of(with(command, "--json")).json();
    List<double[]> band = points(page(command), "all runs");
    assertEquals(Doubles.nearest(result.get("regret").vector().largest()), band.get(0)[1]);
    assertEquals(
        Doubles.nearest(result.get("regret").vector().smallest()), band.get(band.size() - 1)[1]);
  }

  @Test
  void namesStayText() throws IOException {
    String name = Json.line("</script><b id=\"x\">{{library}}$1'");
    Path vectors =
        Files.writeString(
            folder.resolve("v.yaml"),
            "{kind: vectors, name: NAME, cases: [{id: NAME, definition: l1Norm, args: {vector: [0.1]}, value: 0.1}]}"
                .replace("NAME", name));
    String page = page("audit", vectors.toString());
    assertThat(page, not(containsString("<b id")));
    assertThat(
        page, containsString("<h1>&lt;/script&gt;&lt;b id=&#34;x&#34;&gt;{{library}}$1&#39;</h1>"));
    assertEquals(2, Pattern.compile("</script>").matcher(page).results().count());
  }

  @Test
  void aFolderThatIsMissingStopsTheCommandBeforeItsWork() {
    Run run = Run.of("audit", TENTHS, "--html", folder.resolve("no/page.html").toString());
    assertEquals(new Run(2, "", run.err()), run);
    assertThat(run.err(), containsString("a folder that exists"));
  }

  private String page(String... command) throws IOException {
    Path file = folder.resolve("page.html");
    assertEquals("", Run.of(with(command, "--html", file.toString())).err());
    return Files.readString(file);
  }

  private static String[] with(String[] command, String... options) {
    return Stream.concat(Stream.of(command), Stream.of(options)).toArray(String[]::new);
  }

  private static List<double[]> points(String page, String name) {
    return CHART
        .matcher(page)
        .results()
        .map(chart -> JsonReader.parseLine("page", 1, chart.group(1).replace("&#34;", "\"")))
        .flatMap(chart -> chart.get("series").items().stream())
        .filter(series -> series.get("name").text().equals(name))
        .findFirst()
        .orElseThrow()
        .get("points")
        .items()
        .stream()
        .map(
            point ->
                point.items().stream()
                    .limit(2)
                    .map(Node::number)
                    .mapToDouble(Doubles::nearest)
                    .toArray())
        .toList();
  }

  private static double area(List<double[]> corners) {
    double twice = 0;
    for (int i = 0; i < corners.size(); i++) {
      double[] next = corners.get((i + 1) % corners.size());
      twice += corners.get(i)[0] * next[1] - next[0] * corners.get(i)[1];
    }
    return Math.abs(twice) / 2;
  }
}
