package exactrl.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import exactrl.OptionalLibrary;
import exactrl.io.json.Json;
import exactrl.report.Report;
import exactrl.report.page.Figure;
import exactrl.report.page.Page;
import exactrl.report.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.owasp.encoder.Encode;

/** Draws a report of {@code audit}, {@code analyze} or {@code learn} as one page. */
public final class Html {
  private static final String ECHARTS =
      "META-INF/resources/_static/echarts/6.0.0/dist/echarts.common.min.js";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

  private Html() {}

  /** A page that needs no network: the charts, and then the report's text. */
  public static String of(Report report) {
    return of(report, report.text());
  }

  /** The same, with this text below the charts. */
  public static String of(Report report, String text) {
    Page page =
        report
            .page()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "no page for a " + report.getClass().getSimpleName()));
    Map<String, String> parts =
        Map.of(
            "command", page.command(),
            "name", escape(page.name()),
            "summary", escape(summary(page, text)),
            "tone", report.hasFinding() ? "finding" : "plain",
            "figures", page.figures().stream().map(Html::figure).collect(Collectors.joining()),
            "text", escape(text),
            "style", resource("page.css"),
            "library", echarts(),
            "script", resource("charts.js"));
    // One pass, so that a user's text is never taken for a placeholder.
    return PLACEHOLDER
        .matcher(resource("page.html"))
        .replaceAll(
            found -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(found.group(1)))));
  }

  /** A report's text begins with what matters most. */
  private static String summary(Page page, String text) {
    String first = text.split("\n\n", 2)[0];
    String heading = page.name() + ": ";
    return first.startsWith(heading) ? first.substring(heading.length()) : first;
  }

  private static String figure(Figure figure) {
    return "<figure>\n<h2>"
        + escape(figure.title())
        + "</h2>\n<div class=\"chart\" role=\"img\" aria-label=\""
        + escape(figure.title())
        + "\" data-chart=\""
        + Encode.forHtmlAttribute(Json.line(figure.json()))
        + "\"></div>\n<figcaption>"
        + escape(figure.caption())
        + "</figcaption>\n</figure>\n";
  }

  private static String escape(String text) {
    return Encode.forHtml(Text.plain(text));
  }

  /** Asked of the class loader, because a class of a module sees only that module's resources. */
  private static String echarts() {
    InputStream script = Html.class.getClassLoader().getResourceAsStream(ECHARTS);
    if (script == null) {
      throw new IllegalStateException(OptionalLibrary.ECHARTS.advice());
    }
    return read(script);
  }

  private static String resource(String name) {
    return read(Objects.requireNonNull(Html.class.getResourceAsStream(name), name));
  }

  private static String read(InputStream in) {
    try (in) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
