/**
 * One class for each kind of file that users read or write.
 *
 * <pre>{@code
 * Bandit bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * }</pre>
 */
@NullMarked
package exactrl.io;

import org.jspecify.annotations.NullMarked;
