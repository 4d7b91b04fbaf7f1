package exactrl.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import exactrl.io.json.Json;
import exactrl.report.BanditReport;
import exactrl.report.OrbitReport;
import exactrl.report.TraceReport;
import exactrl.report.VectorsReport;
import exactrl.report.bandit.BanditPages;
import exactrl.report.bandit.CensusReport;
import exactrl.report.mdp.LearnReport;
import exactrl.report.mdp.MdpPages;
import exactrl.report.mdp.MdpReport;
import exactrl.report.page.Figure;
import exactrl.report.page.Page;
import exactrl.report.text.Report;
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
      "/META-INF/resources/_static/echarts/6.0.0/dist/echarts.common.min.js";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

  private Html() {}

  /** A page that needs no network: the charts, and then the report's text. */
  public static String of(Report report) {
    return of(report, report.text());
  }

  /** The same, with this text below the charts. */
  public static String of(Report report, String text) {
    Page page = page(report);
    Map<String, String> parts =
        Map.of(
            "command", page.command(),
            "name", escape(page.name()),
            "summary", escape(summary(page, text)),
            "tone", report.hasFinding() ? "finding" : "plain",
            "figures", page.figures().stream().map(Html::figure).collect(Collectors.joining()),
            "text", escape(text),
            "style", resource("page.css"),
            "library", resource(ECHARTS),
            "script", resource("charts.js"));
    // One pass, so that a user's text is never taken for a placeholder.
    return PLACEHOLDER
        .matcher(resource("page.html"))
        .replaceAll(
            found -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(found.group(1)))));
  }

  private static Page page(Report report) {
    if (report instanceof OrbitReport orbit) {
      return AuditPages.of(orbit);
    } else if (report instanceof VectorsReport vectors) {
      return AuditPages.of(vectors);
    } else if (report instanceof TraceReport trace) {
      return AuditPages.of(trace);
    } else if (report instanceof BanditReport bandit) {
      return BanditPages.of(bandit.analysis());
    } else if (report instanceof CensusReport census) {
      return BanditPages.of(census.census());
    } else if (report instanceof MdpReport mdp) {
      return MdpPages.of(mdp.analysis());
    } else if (report instanceof LearnReport learn) {
      return MdpPages.of(learn.learning());
    }
    throw new IllegalArgumentException("no page for a " + report.getClass().getSimpleName());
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

  private static String resource(String name) {
    try (InputStream in = Html.class.getResourceAsStream(name)) {
      return new String(
          Objects.requireNonNull(in, name + " is not on the class path").readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
