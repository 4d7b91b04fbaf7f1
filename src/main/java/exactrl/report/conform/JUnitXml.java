package exactrl.report.conform;

import exactrl.conform.Conformance;
import exactrl.conform.Finding;
import exactrl.conform.Tally;
import exactrl.report.text.Text;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.time.Duration;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A conformance result as the XML that CI servers read: one test case for each definition. */
public final class JUnitXml {
  private static final String SUITE = "exactrl.conform";

  private JUnitXml() {}

  /**
   * The definitions' requests are interleaved, so only the whole run can be timed. Each test case
   * gets an equal share of it, because CI servers add those up.
   */
  public static String of(Conformance result, Duration elapsed) {
    StringWriter text = new StringWriter();
    try {
      write(result, elapsed, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text));
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void write(Conformance result, Duration elapsed, XMLStreamWriter xml)
      throws XMLStreamException {
    // Skipped cases alone would look like a success.
    int extra = !result.passed() && result.failures().isEmpty() ? 1 : 0;
    long skipped = result.count(Tally.Status.SKIPPED) + result.count(Tally.Status.NOT_RUN);
    int tests = result.definitions().size() + extra;
    Duration share = elapsed.dividedBy(Math.max(tests, 1));
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", SUITE);
    xml.writeAttribute("tests", Integer.toString(tests));
    xml.writeAttribute("failures", Long.toString(result.count(Tally.Status.FAILED) + extra));
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("skipped", Long.toString(skipped));
    xml.writeAttribute("time", seconds(elapsed));
    for (Tally tally : result.definitions()) {
      String details = new ConformReport(result).failuresOf(tally, Flags::advice);
      String element =
          switch (tally.status()) {
            case PASSED -> "system-out";
            case FAILED -> "failure";
            case SKIPPED, NOT_RUN -> "skipped";
          };
      String mistake =
          tally
              .smallestFailure()
              .flatMap(Finding::likelyMistake)
              .map(m -> "; likely " + m.id())
              .orElse("");
      writeCase(
          xml, tally.definition(), share, element, ConformReport.counts(tally) + mistake, details);
    }
    if (extra > 0) {
      writeCase(
          xml,
          "some definition is supported",
          share,
          "failure",
          new ConformReport(result).verdict(),
          "");
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
  }

  private static void writeCase(
      XMLStreamWriter xml,
      String name,
      Duration time,
      String element,
      String message,
      String details)
      throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", SUITE);
    xml.writeAttribute("name", legal(name));
    xml.writeAttribute("time", seconds(time));
    xml.writeStartElement(element);
    if (element.equals("system-out")) {
      xml.writeCharacters(message);
    } else {
      xml.writeAttribute("message", message);
      xml.writeCharacters(legal(details));
    }
    xml.writeEndElement();
    xml.writeEndElement();
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
  }

  /** XML has no way to write some characters, escaped or not. */
  private static String legal(String text) {
    return Text.plain(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
  }
}
