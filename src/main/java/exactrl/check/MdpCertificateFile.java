package exactrl.check;

import exactrl.certificate.MdpCertificate;
import exactrl.io.Documents;
import exactrl.io.MdpFile;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;

/** Files of the kind {@code certificate} whose subject is {@code mdp}. */
public final class MdpCertificateFile {
  private static final int VERSION = 1;

  private MdpCertificateFile() {}

  /** The certificate as written, not yet checked. */
  public static MdpCertificate read(Node document) {
    Documents.requireVersion(document, VERSION);
    Documents.require(
        document,
        "certificate",
        "version",
        "subject",
        "model",
        "policy",
        "gain",
        "bias",
        "offset",
        "witness");
    return new MdpCertificate(
        // Any row is taken, so that the check can name one that does not sum to 1.
        MdpFile.read(document.get("model"), true),
        document.get("policy").items().stream().map(Node::integer).toList(),
        document.get("gain").vector(),
        document.get("bias").vector(),
        document.get("offset").number(),
        document.get("witness").vector());
  }

  public static JsonObject toJson(MdpCertificate certificate) {
    return new JsonObject()
        .put("kind", "certificate")
        .put("version", VERSION)
        .put("subject", "mdp")
        .put("model", MdpFile.toJson(certificate.mdp()))
        .put("policy", certificate.policy())
        .put("gain", certificate.gain())
        .put("bias", certificate.bias())
        .put("offset", certificate.offset())
        .put("witness", certificate.witness());
  }
}
