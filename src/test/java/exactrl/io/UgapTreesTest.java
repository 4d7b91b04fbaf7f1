package exactrl.io;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import exactrl.certificate.Leaf;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.io.document.Node;
import exactrl.io.file.InputLimits;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class UgapTreesTest {
  private static final Path CONTRACTION =
      Path.of("counterexamples/attractors/contraction-needs-pruning.json");
  private static final Path LYAPUNOV =
      Path.of("counterexamples/attractors/degenerate-with-unstable-piece.json");

  @Test
  void aLeafKnowsHowManyValuesItsReaderWillCount() {
    for (Path file : List.of(CONTRACTION, LYAPUNOV)) {
      Node document = Documents.read(file);
      assertThat(
          UgapTrees.leaves(document).stream().map(UgapTrees::values).toList(),
          is(document.get("leaves").items().stream().map(UgapTreesTest::count).toList()));
    }
  }

  @Test
  void aTreePastTheLimitOnValuesIsNoticed() {
    UgapCertificate small = UgapCertificateFile.read(CONTRACTION);
    Contraction tree = (Contraction) small.evidence();
    List<Leaf> many = Collections.nCopies(InputLimits.VALUES / 3, tree.leaves().get(0));
    UgapCertificate large =
        new UgapCertificate(small.model(), new Contraction(tree.convergence(), many));
    assertThat(UgapCertificateFile.isWithinLimits(CONTRACTION, small), is(true));
    assertThat(UgapCertificateFile.isWithinLimits(CONTRACTION, large), is(false));
  }

  private static long count(Node node) {
    Collection<Node> parts =
        switch (node.kind()) {
          case OBJECT -> node.members().values();
          case LIST -> node.items();
          default -> List.of();
        };
    return 1 + parts.stream().mapToLong(UgapTreesTest::count).sum();
  }
}
