/**
 * Reports as self-contained pages with charts.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * String page = Html.of(new MdpReport(MdpAnalysis.of(mdp)));
 * }</pre>
 */
@NullMarked
package exactrl.report.html;

import org.jspecify.annotations.NullMarked;
