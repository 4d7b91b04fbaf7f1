package exactrl.io;

import exactrl.InvalidInputException;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The fields in which a claim or a definition holds its {@link Statement}. */
final class StatementFields {
  private StatementFields() {}

  static Statement read(Node item, Statement.Keys keys) {
    Map<String, Sort> variables = new LinkedHashMap<>();
    members(item, keys.variables()).forEach((name, type) -> variables.put(name, sort(type)));
    Map<String, String> abbreviations = new LinkedHashMap<>();
    members(item, "let").forEach((name, meaning) -> abbreviations.put(name, expression(meaning)));
    return new Statement(
        variables,
        abbreviations,
        conditions(item, keys).stream().map(StatementFields::expression).toList(),
        expression(item.get(keys.conclusion())));
  }

  static JsonObject toJson(Statement statement, Statement.Keys keys) {
    JsonObject variables = new JsonObject();
    statement.variables().forEach((name, sort) -> variables.put(name, sort.keyword()));
    return new JsonObject()
        .put(keys.variables(), variables)
        .putIfPresent("let", Optional.of(statement.abbreviations()).filter(all -> !all.isEmpty()))
        .putIfPresent(
            keys.hypotheses(), Optional.of(statement.hypotheses()).filter(all -> !all.isEmpty()))
        .put(keys.conclusion(), statement.conclusion());
  }

  /** Checks a statement, and places an error at the line of the part that it names. */
  static <R> R locate(Node item, Statement.Keys keys, Supplier<R> check) {
    try {
      return check.get();
    } catch (InvalidInputException e) {
      Map<String, Node> parts = new HashMap<>(item.members());
      for (String group : List.of(keys.variables(), "let")) {
        members(item, group).forEach((name, node) -> parts.put(group + "." + name, node));
      }
      List<Node> conditions = conditions(item, keys);
      for (int i = 0; i < conditions.size(); i++) {
        parts.put(keys.hypothesis(i), conditions.get(i));
      }
      throw parts.getOrDefault(e.place(), item).error(e.reason());
    }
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

  private static Map<String, Node> members(Node item, String key) {
    return item.find(key).map(Node::members).orElse(Map.of());
  }

  private static List<Node> conditions(Node item, Statement.Keys keys) {
    return item.find(keys.hypotheses())
        .map(node -> node.kind() == Node.Kind.LIST ? node.items() : List.of(node))
        .orElse(List.of());
  }
}
