package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Names;
import exactrl.catalog.Catalog;
import exactrl.catalog.Value;
import exactrl.claim.Claim;
import exactrl.claim.Claim.Expectation;
import exactrl.claim.Counterexample;
import exactrl.claim.Falsifier;
import exactrl.claim.Scope;
import exactrl.claim.language.Statement;
import exactrl.io.document.Node;
import exactrl.io.json.ValueReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads documents of the kinds {@code claims} and {@code counterexample}. */
public final class ClaimsFile {
  /** Of the counterexample format. */
  public static final int VERSION = 1;

  private static final List<String> STATEMENT = List.of("forall", "let", "assume", "show", "field");
  private static final List<String> CLAIM =
      Stream.concat(Stream.of("name", "about", "source", "scope", "expect"), STATEMENT.stream())
          .toList();

  private ClaimsFile() {}

  public static List<Claim> read(Path file) {
    return read(Documents.read(file), Catalog.standard(), UnaryOperator.identity());
  }

  /** Reads the claims, and checks each against the catalogue once {@code adjust} has had it. */
  public static List<Claim> read(Node document, Catalog catalog, UnaryOperator<Claim> adjust) {
    Node kind = document.get("kind");
    if (!kind.text().equals("claims")) {
      throw kind.error("expected 'claims', found " + Names.quote(kind.text()));
    }
    document.allowOnly(List.of("kind", "name", "source", "definitions", "claims"));
    Catalog known = DefinitionsFile.within(document, catalog);
    List<Claim> claims = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Node item : document.get("claims").items()) {
      String name = item.allowOnly(CLAIM).find("name").map(Node::text).orElse(null);
      Claim claim = adjust.apply(claim(name == null ? "claim-" + (claims.size() + 1) : name, item));
      if (!names.add(claim.name())) {
        throw item.error("the name " + Names.quote(claim.name()) + " is given twice");
      }
      claims.add(check(claim, item, known));
    }
    return List.copyOf(claims);
  }

  public static Counterexample counterexample(Node document, Catalog catalog) {
    Documents.requireVersion(document, VERSION);
    document.allowOnly(
        List.of(
            "kind",
            "version",
            "name",
            "source",
            "refutes",
            "why",
            "definitions",
            "claim",
            "size",
            "witness"));
    Node item = document.get("claim").allowOnly(STATEMENT);
    Claim claim = claim(document.find("name").map(Node::text).orElse("counterexample"), item);
    Node witness = document.get("witness").allowOnly(claim.statement().variables().keySet());
    Map<String, Value<BigRational>> values = new LinkedHashMap<>();
    claim
        .statement()
        .variables()
        .forEach(
            (name, sort) -> values.put(name, ValueReader.value(sort.type(), witness.get(name))));
    Counterexample found = new Counterexample(claim, document.get("size").integer(), values);
    Claim checked =
        check(
            claim.within(document.locate(found::scope)),
            item,
            DefinitionsFile.within(document, catalog));
    return new Counterexample(claim.using(checked.definitions()), found.size(), values);
  }

  private static Claim claim(String name, Node item) {
    Statement statement = StatementFields.read(item, Statement.Keys.CLAIM);
    String expectation = choice(item, "expect", List.of("holds", "refuted", "proved", "vacuous"));
    return new Claim(
        name,
        item.find("about").map(Node::text).orElse(""),
        statement,
        item.find("scope").map(ClaimsFile::scope).orElse(Scope.DEFAULT),
        choice(item, "field", List.of("exact", "double")).equals("double"),
        Expectation.valueOf(expectation.toUpperCase(Locale.ROOT)));
  }

  private static Scope scope(Node node) {
    node.allowOnly(List.of("states", "arms", "actions", "count", "history", "proof"));
    Scope usual = Scope.DEFAULT;
    int states = bound(node, "states", usual.states());
    int arms = bound(node, "arms", usual.arms());
    int actions = bound(node, "actions", usual.actions());
    int count = bound(node, "count", usual.count());
    int history = bound(node, "history", usual.history());
    int proof = bound(node, "proof", usual.proof());
    return node.locate(() -> new Scope(states, arms, actions, count, history, proof));
  }

  private static int bound(Node scope, String key, int usual) {
    return scope.find(key).map(Node::integer).orElse(usual);
  }

  /** The first option is the default. */
  private static String choice(Node item, String key, List<String> options) {
    String chosen = item.find(key).map(Node::text).orElse(options.get(0));
    if (!options.contains(chosen)) {
      throw item.get(key).error(Names.unknown("value", chosen, options));
    }
    return chosen;
  }

  private static Claim check(Claim claim, Node item, Catalog catalog) {
    return StatementFields.locate(
        item, Statement.Keys.CLAIM, () -> Falsifier.check(claim, catalog));
  }
}
