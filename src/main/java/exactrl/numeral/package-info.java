/**
 * Reads written numbers exactly, refusing those that would take too long, and writes numbers.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * MdpAnalysis toThirtyDigits = MdpAnalysis.of(mdp, Accuracy.of(new Digits(30)));
 * }</pre>
 */
@NullMarked
package exactrl.numeral;

import org.jspecify.annotations.NullMarked;
