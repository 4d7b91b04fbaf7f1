package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.OutOfTimeException;
import exactrl.catalog.Catalog;
import exactrl.field.UndecidedException;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.report.conform.Flags;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Answers the requests to {@code serve} that name a command. Each becomes a command line for a new
 * {@link Job}, so a request has the options of its command, and shares nothing with the next.
 *
 * <p>A command can be requested if it works on a FILE, for which the request's input stands in. No
 * text of a request becomes a path, and {@link Job#answerRequest} lets no file be read.
 */
record CommandRequests(Catalog catalog) implements Function<Node, JsonObject> {
  /** The option that holds the name which some commands take before their FILE. */
  private static final String DEFINITION = "definition";

  @Override
  public JsonObject apply(Node request) {
    try {
      return answer(request);
    } catch (InvalidInputException e) {
      return failure(Main.BAD_INPUT, e.message(Flags::advice));
    } catch (UndecidedException e) {
      return failure(Main.BAD_INPUT, e.getMessage()).put("undecided", true);
    } catch (ParameterException e) {
      return failure(Main.BAD_INPUT, String.valueOf(e.getMessage()));
    } catch (OutOfTimeException e) {
      return failure(Job.TIMED_OUT, Job.NO_RESULT_IN_TIME);
    } catch (OutOfMemoryError e) {
      return failure(Main.BAD_INPUT, Main.OUT_OF_MEMORY);
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      StringWriter report = new StringWriter();
      Main.reportFault(e, new PrintWriter(report));
      return failure(Main.FAULT, report.toString());
    }
  }

  private JsonObject answer(Node request) {
    request.allowOnly(List.of("id", "command", "input", "options", "tagNumbers"));
    CommandLine line = command(request.get("command"));
    CommandSpec spec = line.getCommandSpec();
    Optional<Node> input = request.find("input");
    List<String> words = new ArrayList<>(List.of(spec.name(), "--json"));
    List<String> operands = new ArrayList<>();
    boolean takesName = !isPath(spec.positionalParameters().get(0));
    request
        .find("options")
        .map(Node::members)
        .orElse(Map.of())
        .forEach(
            (name, value) -> {
              if (takesName && name.equals(DEFINITION)) {
                operands.add(value.text());
              } else {
                words.addAll(words(option(spec, name, value), value));
              }
            });
    if (takesName && operands.isEmpty()) {
      throw request.error(spec.name() + " needs the option '" + DEFINITION + "'");
    }
    if (input.isPresent()) {
      operands.add(Job.INPUT);
    } else if (spec.positionalParameters().stream().anyMatch(it -> isPath(it) && it.required())) {
      throw request.error(spec.name() + " needs an 'input'");
    }
    words.add("--");
    words.addAll(operands);
    line.getParent().parseArgs(words.toArray(String[]::new));
    for (CommandSpec mixin : spec.mixins().values()) {
      if (mixin.userObject() instanceof Define define) {
        define.use(catalog);
      }
    }
    return line.<Job>getCommand().answerRequest(input);
  }

  private static CommandLine command(Node name) {
    Map<String, CommandLine> commands = Main.parser(name.text()).getSubcommands();
    CommandLine line = commands.get(name.text());
    if (line == null) {
      throw name.error(
          Names.unknown(
              "command",
              name.text(),
              commands.values().stream()
                  .filter(CommandRequests::canAnswer)
                  .map(CommandLine::getCommandName)
                  .toList()));
    }
    if (!canAnswer(line)) {
      throw name.error(
          "'" + name.text() + "' needs a program or a file, so run it from the command line");
    }
    return line;
  }

  private static boolean canAnswer(CommandLine line) {
    CommandSpec spec = line.getCommandSpec();
    return line.getCommand() instanceof Job
        && spec.positionalParameters().stream().anyMatch(CommandRequests::isPath)
        && spec.options().stream().noneMatch(option -> option.required() && isPath(option));
  }

  private static OptionSpec option(CommandSpec spec, String name, Node value) {
    List<String> known = new ArrayList<>();
    for (OptionSpec option : spec.options()) {
      String own = option.longestName().substring("--".length());
      if (own.equals(name) && isPath(option)) {
        throw value.error("names a file, and a request never opens one");
      } else if (!isPath(option) && !option.usageHelp() && !own.equals("json")) {
        known.add(own);
      }
    }
    if (!known.contains(name)) {
      throw value.error(Names.unknown("option", name, known));
    }
    return spec.findOption("--" + name);
  }

  /** A value is joined to its option, so that it cannot be taken for another. */
  private static List<String> words(OptionSpec option, Node value) {
    String name = option.longestName();
    if (value.kind() == Node.Kind.NULL) {
      return List.of();
    } else if (option.arity().max() == 0) {
      return value.flag() ? List.of(name) : List.of();
    }
    boolean isList = option.isMultiValue() && value.kind() == Node.Kind.LIST;
    return (isList ? value.items() : List.of(value))
        .stream().map(each -> name + "=" + each.text()).toList();
  }

  private static boolean isPath(ArgSpec argument) {
    return List.of(argument.auxiliaryTypes()).contains(Path.class);
  }

  private static JsonObject failure(int status, String message) {
    return new JsonObject().put("status", status).put("error", message);
  }
}
