package exactrl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.OptionalLibrary;
import exactrl.field.Rationals;
import exactrl.field.UndecidedException;
import exactrl.report.conform.Flags;
import exactrl.report.text.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point, and the exit statuses. */
@Command(
    name = "exactrl",
    description = "Exact verification of restless-bandit mean-field definitions and IMED-RL.",
    footer = {
      "%nExample:",
      "  exactrl audit specs/models/tenths.yaml",
      "%nExit status: 0 nothing wrong, 1 a finding, 2 bad input, 3 out of time,",
      "70 a fault of exactrl."
    })
public final class Main {
  static final int OK = 0;
  static final int FINDING = 1;
  static final int BAD_INPUT = 2;
  static final int FAULT = 70;

  static final String OUT_OF_MEMORY =
      "out of memory; give Java more, as in JAVA_TOOL_OPTIONS=-Xmx8g, or ask for less work";

  private static final String LOCALE_ADVICE =
      "in this locale Java can use only ASCII paths and arguments; run it with LC_ALL=C.UTF-8";

  private static final List<String> COMMANDS =
      List.of(
          "audit", "eval", "serve", "check", "conform", "falsify", "bound", "analyze", "learn",
          "export");

  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @CommandLine.Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    try {
      OptionalLibrary.PICOCLI.require("picocli.CommandLine");
      OptionalLibrary.PROGRESS_BAR.require("me.tongfei.progressbar.ProgressBar");
    } catch (IllegalStateException e) {
      System.err.println("exactrl: " + e.getMessage() + ", or run the jar that ends in -cli");
      System.exit(FAULT);
    }
    System.exit(
        run(
            // Not System.out, which would hide a failed write from this writer.
            new PrintWriter(
                new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8)),
            new PrintWriter(new OutputStreamWriter(System.err, UTF_8)),
            args));
  }

  /** Runs one command line, and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    if (lostToLocale(System.getProperty("user.dir") + String.join("", args))) {
      err.println("exactrl: " + LOCALE_ADVICE);
      err.flush();
      return BAD_INPUT;
    }
    CommandLine line =
        parser(args.length > 0 ? args[0] : "")
            .setOut(out)
            .setErr(err)
            .setParameterExceptionHandler((problem, unused) -> misuse(problem, err))
            .setExecutionExceptionHandler((problem, unused, parsed) -> failure(problem, err));
    try {
      int status = line.execute(args);
      if (out.checkError()) {
        err.println(
            "exactrl: standard output could not be written: it is closed, or its disk is full");
        return Math.max(status, BAD_INPUT);
      }
      return status;
    } catch (OutOfMemoryError e) {
      err.println("exactrl: " + OUT_OF_MEMORY);
      return BAD_INPUT;
    } catch (StackOverflowError | LinkageError e) {
      return failure(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** A new parser for a command line that starts with this word. */
  static CommandLine parser(String first) {
    CommandLine line = new CommandLine(new Main());
    line.getCommandSpec().version("exactrl " + Main.class.getPackage().getImplementationVersion());
    // Inspecting a command takes time, so only the one that is asked for is loaded.
    for (String name : COMMANDS.contains(first) ? List.of(first) : COMMANDS) {
      line.addSubcommand(command(name));
    }
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(BigRational.class, Numbers::parse);
  }

  /** Java decodes arguments by the locale, and puts U+FFFD for each byte that it cannot read. */
  private static boolean lostToLocale(String text) {
    return text.indexOf('\uFFFD') >= 0 && isAsciiLocale();
  }

  private static boolean isAsciiLocale() {
    return "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"));
  }

  private static Object command(String name) {
    return switch (name) {
      case "audit" -> new AuditCommand();
      case "eval" -> new EvalCommand();
      case "serve" -> new ServeCommand();
      case "check" -> new CheckCommand();
      case "conform" -> new ConformCommand();
      case "falsify" -> new FalsifyCommand();
      case "bound" -> new BoundCommand();
      case "analyze" -> new AnalyzeCommand();
      case "export" -> new ExportCommand();
      default -> new LearnCommand();
    };
  }

  /** A class apart, so that Main loads without picocli and can say that it is missing. */
  private static final class Numbers {
    static BigRational parse(String text) {
      try {
        return Rationals.parse(text);
      } catch (InvalidInputException e) {
        throw new CommandLine.TypeConversionException(e.getMessage());
      }
    }
  }

  private static int misuse(ParameterException problem, PrintWriter err) {
    String command = problem.getCommandLine().getCommandSpec().qualifiedName();
    err.println(Text.plain("exactrl: " + problem.getMessage() + " (see '" + command + " --help')"));
    return BAD_INPUT;
  }

  private static int failure(Throwable problem, PrintWriter err) {
    if (problem instanceof InvalidInputException bad) {
      String message = "exactrl: " + bad.message(Flags::advice);
      err.println(Text.plain(message));
      // A path that a model names arrives whole, and fails only when it is opened.
      if (isAsciiLocale() && message.matches("(?s).*'[^']*\\P{ASCII}[^']*'.*\\bpath\\b.*")) {
        err.println("exactrl: " + LOCALE_ADVICE);
      }
      return BAD_INPUT;
    }
    if (problem instanceof UndecidedException) {
      err.println("exactrl: " + problem.getMessage());
      return BAD_INPUT;
    }
    reportFault(problem, err);
    return FAULT;
  }

  static void reportFault(Throwable fault, PrintWriter err) {
    err.println("exactrl: this is a fault of exactrl, not of your input; please report it with:");
    fault.printStackTrace(err);
  }
}
