package exactrl.io;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Catalog;
import exactrl.catalog.Value;
import exactrl.claim.Claim;
import exactrl.claim.Claim.Expectation;
import exactrl.claim.Counterexample;
import exactrl.claim.Falsifier;
import exactrl.claim.Scope;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
    document.allowOnly(List.of("kind", "name", "source", "claims"));
    List<Claim> claims = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Node item : document.get("claims").items()) {
      String name = item.allowOnly(CLAIM).find("name").map(Node::text).orElse(null);
      Claim claim = adjust.apply(claim(name == null ? "claim-" + (claims.size() + 1) : name, item));
      if (!names.add(claim.name())) {
        throw item.error("the name " + Names.quote(claim.name()) + " is given twice");
      }
      check(claim, item, catalog);
      claims.add(claim);
    }
    return List.copyOf(claims);
  }

  public static Counterexample counterexample(Node document, Catalog catalog) {
    Documents.requireVersion(document, VERSION);
    document.allowOnly(
        List.of("kind", "version", "name", "source", "refutes", "why", "claim", "size", "witness"));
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
    check(claim.within(document.locate(found::scope)), item, catalog);
    return found;
  }

  private static Claim claim(String name, Node item) {
    Map<String, Sort> variables = new LinkedHashMap<>();
    members(item, "forall").forEach((key, type) -> variables.put(key, sort(type)));
    Map<String, String> abbreviations = new LinkedHashMap<>();
    members(item, "let").forEach((key, meaning) -> abbreviations.put(key, expression(meaning)));
    Statement statement =
        new Statement(
            variables,
            abbreviations,
            hypotheses(item).stream().map(ClaimsFile::expression).toList(),
            expression(item.get("show")));
    String expectation = choice(item, "expect", List.of("holds", "refuted", "proved", "vacuous"));
    return new Claim(
        name,
        item.find("about").map(Node::text).orElse(""),
        statement,
        item.find("scope").map(ClaimsFile::scope).orElse(Scope.DEFAULT),
        choice(item, "field", List.of("exact", "double")).equals("double"),
        Expectation.valueOf(expectation.toUpperCase(Locale.ROOT)));
  }

  private static Sort sort(Node type) {
    String keyword = type.text();
    return type.locate(() -> Sort.named(keyword));
  }

  private static String expression(Node node) {
    if (node.kind() == Node.Kind.OBJECT) {
      throw node.error("expected an expression; YAML reads one with ': ' in it as an object");
    }
    return node.text();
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

  private static Map<String, Node> members(Node item, String key) {
    return item.find(key).map(Node::members).orElse(Map.of());
  }

  private static List<Node> hypotheses(Node item) {
    return item.find("assume")
        .map(node -> node.kind() == Node.Kind.LIST ? node.items() : List.of(node))
        .orElse(List.of());
  }

  /** Places an error at the line of the part that it names. */
  private static void check(Claim claim, Node item, Catalog catalog) {
    try {
      Falsifier.check(claim, catalog);
    } catch (InvalidInputException e) {
      Map<String, Node> parts = new HashMap<>(item.members());
      for (String group : List.of("forall", "let")) {
        members(item, group).forEach((name, node) -> parts.put(group + "." + name, node));
      }
      List<Node> hypotheses = hypotheses(item);
      for (int i = 0; i < hypotheses.size(); i++) {
        parts.put("assume[" + i + "]", hypotheses.get(i));
      }
      throw parts.getOrDefault(e.place(), item).error(e.reason());
    }
  }
}
