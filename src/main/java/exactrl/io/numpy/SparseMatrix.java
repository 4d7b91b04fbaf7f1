package exactrl.io.numpy;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.field.Rationals;
import exactrl.io.document.Node;
import exactrl.io.document.TreeBuilder;
import exactrl.io.file.InputLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes out the matrix that {@code scipy.sparse.save_npz} stored. Repeated entries add up. */
final class SparseMatrix {
  private SparseMatrix() {}

  static Node dense(Node archive, Node.@Nullable Slot slot) {
    String format = archive.get("format").text();
    int[] shape = integers(archive.get("shape"));
    if (!format.matches("csr|csc|coo") || shape.length != 2 || shape[0] < 1 || shape[1] < 1) {
      throw archive.error("is not a CSR, CSC or COO matrix; save its tocsr()");
    }
    Limits.require(
        archive.place(), "the number of values", (long) shape[0] * shape[1], InputLimits.VALUES);
    List<Node> data = archive.get("data").items();
    boolean isListed = format.equals("coo");
    int[] major =
        isListed ? integers(archive.get("row")) : expand(archive.get("indptr"), data.size());
    int[] minor = integers(archive.get(isListed ? "col" : "indices"));
    int[] rows = format.equals("csc") ? minor : major;
    int[] columns = format.equals("csc") ? major : minor;
    if (rows.length != data.size() || columns.length != data.size()) {
      throw archive.error("is damaged: its indices and its entries differ in number");
    }
    Map<Integer, String> entries = new HashMap<>();
    for (int i = 0; i < data.size(); i++) {
      if (rows[i] < 0 || rows[i] >= shape[0] || columns[i] < 0 || columns[i] >= shape[1]) {
        throw archive.error("is damaged: an entry lies outside its shape");
      }
      Node entry = data.get(i);
      BigRational value = entry.number();
      entries.compute(
          rows[i] * shape[1] + columns[i],
          (place, earlier) ->
              earlier == null
                  ? entry.text()
                  : Rationals.format(EXACT.add(Rationals.parse(earlier), value)));
    }
    TreeBuilder tree = new TreeBuilder(archive.origin(), slot);
    tree.open(Node.Kind.LIST, 0);
    for (int row = 0; row < shape[0]; row++) {
      tree.open(Node.Kind.LIST, 0);
      for (int column = 0; column < shape[1]; column++) {
        tree.value(Node.Kind.DECIMAL, 0, entries.getOrDefault(row * shape[1] + column, "0"));
      }
      tree.close();
    }
    return tree.close();
  }

  /** The row of each entry, from where each row starts. */
  private static int[] expand(Node pointers, int count) {
    int[] starts = integers(pointers);
    int[] rows = new int[count];
    int row = -1;
    for (int i = 0; i < count; i++) {
      while (row + 1 < starts.length && starts[row + 1] <= i) {
        row++;
      }
      rows[i] = row;
    }
    return rows;
  }

  private static int[] integers(Node list) {
    return list.items().stream().mapToInt(Node::integer).toArray();
  }
}
