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

  /** The definitions' requests are interleaved, so the suite has a time and its cases have none. */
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
    int extra = result.skippedAll() ? 1 : 0;
    long skipped = result.count(Tally.Status.SKIPPED) + result.count(Tally.Status.NOT_RUN);
    ConformReport report = new ConformReport(result);
    xml.writeStartDocument("UTF-8", "1.0");
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", SUITE);
    xml.writeAttribute("tests", Integer.toString(result.definitions().size() + extra));
    xml.writeAttribute("failures", Long.toString(result.count(Tally.Status.FAILED) + extra));
    xml.writeAttribute("errors", Long.toString(result.count(Tally.Status.UNDECIDED)));
    xml.writeAttribute("skipped", Long.toString(skipped));
    xml.writeAttribute("time", BigDecimal.valueOf(elapsed.toMillis(), 3).toPlainString());
    for (Tally tally : result.definitions()) {
      String details = report.details(tally, Flags::advice);
      String element =
          switch (tally.status()) {
            case PASSED -> "system-out";
            case UNDECIDED -> "error";
            case FAILED -> "failure";
            case SKIPPED, NOT_RUN -> "skipped";
          };
      String mistake =
          tally
              .smallestFailure()
              .flatMap(Finding::likelyMistake)
              .map(m -> "; likely " + m.id())
              .orElse("");
      writeCase(xml, tally.definition(), element, ConformReport.counts(tally) + mistake, details);
    }
    if (extra > 0) {
      writeCase(xml, "some definition is supported", "failure", report.verdict(), "");
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
  }

  private static void writeCase(
      XMLStreamWriter xml, String name, String element, String message, String details)
      throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", SUITE);
    xml.writeAttribute("name", legal(name));
    xml.writeStartElement(element);
    if (element.equals("system-out")) {
      xml.writeCharacters(legal(message + "\n" + details).strip());
    } else {
      xml.writeAttribute("message", legal(message));
      xml.writeCharacters(legal(details));
    }
    xml.writeEndElement();
    xml.writeEndElement();
  }

  /** XML has no way to write some characters, escaped or not. */
  private static String legal(String text) {
    return Text.plain(text).replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
  }
}
