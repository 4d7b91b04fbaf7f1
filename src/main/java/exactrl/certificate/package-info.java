/**
 * Certificates, and their checkers, which never call a search.
 *
 * <pre>{@code
 * Mdp mdp = MdpFile.read(BuiltIn.path("specs/models/machine.yaml"));
 * Optional<String> flaw = MdpAnalysis.of(mdp).certificate().flaw();
 * }</pre>
 */
@NullMarked
package exactrl.certificate;

import org.jspecify.annotations.NullMarked;
