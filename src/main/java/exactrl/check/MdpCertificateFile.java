package exactrl.check;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.DiscountedCertificate;
import exactrl.certificate.MdpCertificate;
import exactrl.field.Vector;
import exactrl.io.Documents;
import exactrl.io.MdpFile;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import java.util.List;
import java.util.Optional;

/** Files of the kind {@code certificate} whose subject is {@code mdp} or {@code discounted-mdp}. */
public final class MdpCertificateFile {
  public static final String DISCOUNTED = "discounted-mdp";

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
        "episodes",
        "model",
        "policy",
        "gain",
        "bias",
        "offset",
        "witness");
    return new MdpCertificate(
        model(document),
        policy(document),
        document.get("gain").vector(),
        document.get("bias").vector(),
        document.get("offset").number(),
        document.get("witness").vector());
  }

  /** The certificate as written, not yet checked. */
  public static DiscountedCertificate readDiscounted(Node document) {
    Documents.requireVersion(document, VERSION);
    Documents.require(
        document,
        "certificate",
        "version",
        "subject",
        "episodes",
        "model",
        "discount",
        "policy",
        "value");
    Mdp mdp = model(document);
    BigRational discount = document.get("discount").number();
    List<Integer> policy = policy(document);
    Vector<BigRational> value = document.get("value").vector();
    return document.locate(() -> new DiscountedCertificate(mdp, discount, policy, value));
  }

  public static JsonObject toJson(DiscountedCertificate certificate) {
    return opening(DISCOUNTED, certificate.mdp())
        .put("discount", certificate.discount())
        .put("policy", certificate.policy())
        .put("value", certificate.value());
  }

  public static JsonObject toJson(MdpCertificate certificate) {
    return opening("mdp", certificate.mdp())
        .put("policy", certificate.policy())
        .put("gain", certificate.gain())
        .put("bias", certificate.bias())
        .put("offset", certificate.offset())
        .put("witness", certificate.witness());
  }

  /** Restarts are ordinary transitions, so only an end needs to be marked. */
  private static JsonObject opening(String subject, Mdp mdp) {
    return new JsonObject()
        .put("kind", "certificate")
        .put("version", VERSION)
        .put("subject", subject)
        .putIfPresent("episodes", mdp.episodeRule().filter(Episodes.Rule.STOP::equals))
        .put("model", MdpFile.toJson(mdp));
  }

  private static Mdp model(Node document) {
    // Any row is taken, so that the check can name one that does not sum to 1.
    Mdp mdp = MdpFile.read(document.get("model"), true);
    Optional<Node> episodes = document.find("episodes");
    if (episodes.isEmpty()) {
      return mdp;
    } else if (!episodes.get().text().equals("stop")) {
      throw episodes.get().error("can only be 'stop'");
    }
    return episodes.get().locate(() -> Episodes.endingInLastState(mdp));
  }

  private static List<Integer> policy(Node document) {
    return document.get("policy").items().stream().map(Node::integer).toList();
  }
}
