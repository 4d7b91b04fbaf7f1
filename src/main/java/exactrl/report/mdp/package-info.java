/**
 * The analysis of MDPs, and learning runs, as text, JSON and pages.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * System.out.print(new MdpReport(MdpAnalysis.of(mdp)).text());
 * }</pre>
 */
@NullMarked
package exactrl.report.mdp;

import org.jspecify.annotations.NullMarked;
