/**
 * The charts that a page is made of.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * Page page = new MdpReport(MdpAnalysis.of(mdp)).page().orElseThrow();
 * page.figures().forEach(figure -> System.out.println(figure.title()));
 * }</pre>
 */
@NullMarked
package exactrl.report.page;

import org.jspecify.annotations.NullMarked;
