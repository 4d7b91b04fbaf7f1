package exactrl.cli;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;

import exactrl.catalog.Catalog;
import exactrl.field.Fields;
import exactrl.io.LineServer;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Commands through {@code serve}. Requests are written here with ' for ". */
class CommandRequestsTest {
  private static final String BANDIT =
      "{'kind':'bandit','P0':[[0.5,0.5],[0.5,0.5]],'P1':[[0.5,0.5],[0.5,0.5]],"
          + "'R0':[0,0],'R1':[0.1,0.7],'alpha':0.4}";
  private static final String MDP = "{'kind':'mdp','P':[[[1]]],'rewards':[[1]]}";

  private final LineServer server =
      new LineServer(Catalog.standard(), Fields.EXACT, new CommandRequests(Catalog.standard()));

  @TempDir Path folder;

  private Node ask(String request) {
    return JsonReader.parseLine("", 1, server.answer(request.replace('\'', '"')));
  }

  private Node ask(String command, String input, String options) {
    return ask(
        "{'id':7,'command':'%s','input':%s,'options':{%s}}".formatted(command, input, options));
  }

  private static String refusal(Node answer) {
    assertThat(answer.get("id").integer(), is(7));
    assertThat(Json.line(answer), answer.get("status").integer(), is(2));
    return answer.get("error").text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          analyze @m --arms 5,10 --break-ties | 'arms':[5,10],'break-ties':true,'normalize':false
          analyze @m --only indices --digits 20 | 'only':'indices','digits':20,'discount':null
          audit @m --steps 5 --alpha 1/3 | 'steps':5,'alpha':'1/3'
          eval meanFieldMap @m --steps 2 | 'definition':'meanFieldMap','steps':2
          """)
  void anAnswerIsWhatTheCommandPrints(String command, String options) throws IOException {
    Files.writeString(folder.resolve("m"), BANDIT);
    Run run = Run.in(folder, command + " --json");
    Node answer = ask(command.split(" ", 2)[0], BANDIT, options);
    assertThat(answer.get("status").integer(), is(run.status()));
    assertThat(
        Json.line(answer.get("value")),
        is(Json.line(run.json()).replace(folder.resolve("m").toString(), "input")));
  }

  @Test
  void nothingOfOneRequestReachesTheNext() {
    String first = Json.line(ask("analyze", BANDIT, ""));
    assertThat(Json.line(ask("analyze", BANDIT, "'alpha':0.9,'digits':3")), is(not(first)));
    ask("analyze", BANDIT, "'timeout':0.001,'arms':500");
    assertThat(Json.line(ask("analyze", BANDIT, "")), is(first));
  }

  @Test
  void aTraceIsTheListOfItsLines() {
    String trace =
        "[{'kind':'imed-trace','states':1,'actions':2},"
            + "{'state':0,'action':0,'reward':1,'next':0},{'state':0,'action':%d,'reward':0,'next':0}]";
    assertThat(ask("audit", trace.formatted(1), "").get("status").integer(), is(0));
    // An untried action comes first.
    assertThat(ask("audit", trace.formatted(0), "").get("status").integer(), is(1));
  }

  @Test
  void taggedNumbersDifferFromNames() {
    String model = "{'kind':'mdp','name':'1/2','P':[[[1]]],'rewards':[[0.5]]}";
    Node value = ask("{'command':'analyze','tagNumbers':true,'input':" + model + "}").get("value");
    assertThat(Json.line(value.get("name")), is("\"1/2\""));
    assertThat(Json.line(value.get("gain")), is("[{\"$number\":\"1/2\"}]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          analyse | | analyze
          serve | | command line
          --help | | unknown command
          analyze | 'arm':3 | arms
          analyze | 'help':true | unknown option
          analyze | 'arms':'many' | many
          analyze | 'normalize':'yes' | true or false
          analyze | 'digits':[1,2] | found a list
          analyze | 'numbers':'bits' | no binary floats
          eval | | 'definition'
          learn | | --steps
          """)
  void aBadRequestNamesItsCause(String command, String options, String cause) {
    assertThat(
        refusal(ask(command, BANDIT, options == null ? "" : options)), containsString(cause));
  }

  @Test
  void noOptionOfAnyCommandOpensAPath() throws IOException {
    int tried = 0;
    for (CommandLine command : Main.parser("").getSubcommands().values()) {
      for (OptionSpec option : command.getCommandSpec().options()) {
        if (List.of(option.auxiliaryTypes()).contains(Path.class)) {
          String given =
              "'%s':'%s'".formatted(option.longestName().substring(2), folder.resolve("f"));
          assertThat(refusal(ask(command.getCommandName(), MDP, given)), containsString(" a file"));
          tried++;
        }
      }
    }
    assertThat(tried, is(greaterThan(10)));
    try (var written = Files.list(folder)) {
      assertThat(written.toList(), is(empty()));
    }
  }

  @Test
  void noTextOfARequestIsTakenForAPath() throws IOException {
    Path row = Files.writeString(folder.resolve("row.csv"), "0,0\n");
    Path table = Files.writeString(folder.resolve("table.csv"), "0,0,0,1,1\n");
    Path model = Files.writeString(folder.resolve("model.yaml"), BANDIT);
    Path core = Files.writeString(folder.resolve("one.fpcore"), "(FPCore () 1)");
    Path words = Files.writeString(folder.resolve("words"), "l1Norm");
    assertThat(
        refusal(ask("analyze", BANDIT.replace("[0,0]", "'" + row + "'"), "")),
        containsString("expected a list"));
    assertThat(
        refusal(ask("analyze", "{'kind':'mdp','transitions':'" + table + "'}", "")),
        containsString("only a model file"));
    for (String command : List.of("analyze", "audit", "check", "falsify")) {
      assertThat(
          refusal(ask(command, "'" + model + "'", "")), containsString("expected an object"));
    }
    assertThat(
        refusal(ask("bound", "null", "'definition':'" + core + "'")),
        containsString("never opens"));
    assertThat(
        refusal(ask("eval", "{'vector':[1]}", "'definition':'@" + words + "'")),
        containsString("unknown definition"));
  }

  @Test
  void conformIsNotServed() {
    assertThat(refusal(ask("conform", "['true']", "")), containsString("command line"));
  }
}
