package exactrl.io.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.conform.Implementation;
import exactrl.conform.Request;
import exactrl.conform.Response;
import exactrl.field.Doubles;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.LineReader;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import exactrl.io.json.ValueReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks over the line protocol. One thread writes requests and another reads answers, so neither
 * side waits for the other, and no more is read than was asked for.
 */
public final class LineClient implements Implementation, AutoCloseable {
  /** The most characters in one answer. */
  public static final int MAX_LINE = 16 << 20;

  public static final String ENDED = "closed its output without answering";

  /** A double with at most so many digits has no shorter form that gives it back. */
  private static final int SHORTEST_IS_EXACT = 15;

  /** Python and Julia write these without quotes, which is not JSON but is plain to read. */
  private static final Pattern BARE_NOT_FINITE =
      Pattern.compile("(?<=[:,\\[] ?)(-?)(?:(N)aN|Infinity)(?= ?[,\\]}])");

  private final LineReader answers;
  private final OutputStream requests;
  private final Duration timeout;
  private final ExecutorService writer = Executors.newSingleThreadExecutor(LineClient::daemon);
  private final ExecutorService reader = Executors.newSingleThreadExecutor(LineClient::daemon);
  private final AtomicInteger unwritten = new AtomicInteger();
  private volatile Response.@Nullable Broken broken;
  private int lastId;

  /** Waits at most {@code timeout} for each answer. */
  public LineClient(InputStream answers, OutputStream requests, Duration timeout) {
    this.answers = new LineReader(new InputStreamReader(answers, UTF_8), MAX_LINE);
    this.requests = requests;
    this.timeout = timeout;
  }

  /** A request as it is sent, without a line end. */
  public static String line(int id, Request request) {
    return Json.line(
        new JsonObject()
            .put("id", id)
            .put("definition", request.definition().name())
            .put("args", arguments(request)));
  }

  /**
   * A request's arguments for {@link Json}. A double is written with all of its digits, so that it
   * is the same number to a reader of doubles and to a reader of exact decimals.
   */
  public static Object arguments(Request request) {
    return request.inDoubles()
        ? inFull(new Value.Struct<>(request.arguments().asMap()))
        : request.arguments();
  }

  private static Object inFull(Value<BigRational> value) {
    if (value instanceof Value.Scalar<BigRational> scalar) {
      double number = Doubles.nearest(scalar.number());
      BigDecimal digits = new BigDecimal(number);
      return digits.precision() <= SHORTEST_IS_EXACT
          ? number
          : JsonReader.parseLine("", 1, digits.setScale(Math.max(1, digits.scale())).toString());
    } else if (value instanceof Value.Struct<BigRational> struct) {
      JsonObject members = new JsonObject();
      struct.members().forEach((name, member) -> members.put(name, inFull(member)));
      return members;
    }
    return Values.items(value)
        .<Object>map(items -> items.stream().map(LineClient::inFull).toList())
        .orElse(value);
  }

  @Override
  public Response answer(Request request) {
    return submit(request).get();
  }

  @Override
  public Supplier<Response> submit(Request request) {
    int id = ++lastId;
    byte[] line = (line(id, request) + "\n").getBytes(UTF_8);
    unwritten.incrementAndGet();
    writer.execute(() -> write(line));
    Future<Response> answer = reader.submit(() -> read(id));
    return () -> await(answer);
  }

  /** Ends the stream of requests. */
  @Override
  public void close() {
    writer.execute(this::endRequests);
    writer.shutdown();
    reader.shutdownNow();
  }

  public static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "exactrl-conform");
    thread.setDaemon(true);
    return thread;
  }

  private void write(byte[] line) {
    try {
      requests.write(line);
      if (unwritten.decrementAndGet() == 0) {
        requests.flush();
      }
    } catch (IOException e) {
      // The other side has gone, which shows as the first answer that is missing.
    }
  }

  private void endRequests() {
    try {
      requests.close();
    } catch (IOException e) {
      // The other side has gone already.
    }
  }

  private Response await(Future<Response> answer) {
    try {
      return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      String seconds =
          BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
      return breakDown(
          "gave no answer within " + seconds + " s: it hangs, or does not flush each line");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return breakDown("had not answered when the run was interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    }
  }

  private Response read(int id) {
    Response earlier = broken;
    if (earlier != null) {
      return earlier;
    }
    String line;
    try {
      line = answers.next();
    } catch (InvalidInputException tooLong) {
      return breakDown("flooded its output: " + tooLong.reason());
    } catch (IOException e) {
      line = null;
    }
    return line == null ? breakDown(ENDED) : parse(id, line);
  }

  private Response parse(int id, String line) {
    Node answer;
    Optional<Node> answeredId;
    try {
      answer = JsonReader.parseLine("", 1, quoteNotFinite(line));
      answeredId = answer.find("id");
    } catch (InvalidInputException e) {
      return breakDown("printed " + Names.quote(line) + ", which is no answer; logs go to stderr");
    }
    if (answeredId.filter(given -> Json.line(given).equals(Integer.toString(id))).isEmpty()) {
      return breakDown(
          "answered with the wrong id, where " + id + " was due: " + Names.quote(line));
    }
    Optional<Node> value = Optional.ofNullable(answer.members().get("value"));
    Optional<Node> error = answer.find("error");
    Optional<Node> unsupported =
        answer.find("unsupported").filter(u -> Json.line(u).equals("true"));
    if (Stream.of(answer.find("value"), error, unsupported).filter(Optional::isPresent).count() > 1
        || Stream.of(value, error, unsupported).allMatch(Optional::isEmpty)) {
      return breakDown(
          "answered " + Names.quote(line) + ", which needs one of value, error and unsupported");
    } else if (unsupported.isPresent()) {
      return new Response.Unsupported();
    } else if (error.isPresent()) {
      Node why = error.get();
      return new Response.Refused(why.kind() == Node.Kind.STRING ? why.text() : Json.line(why));
    } else if (value.orElseThrow().kind() == Node.Kind.NULL) {
      return new Response.Refused("the value is null");
    }
    try {
      return new Response.Given(answered(value.orElseThrow()));
    } catch (InvalidInputException e) {
      return new Response.Refused("unreadable " + e.getMessage());
    }
  }

  /** A field that is null counts as left out. */
  private static Value<BigRational> answered(Node value) {
    if (value.kind() != Node.Kind.OBJECT
        || value.members().values().stream().noneMatch(it -> it.kind() == Node.Kind.NULL)) {
      return ValueReader.untyped(value);
    }
    Map<String, Value<BigRational>> fields = new LinkedHashMap<>();
    for (String name : value.members().keySet()) {
      value.find(name).ifPresent(field -> fields.put(name, ValueReader.untyped(field)));
    }
    return new Value.Struct<>(fields);
  }

  private static String quoteNotFinite(String line) {
    return line.contains("\"error\"") || !(line.contains("NaN") || line.contains("Infinity"))
        ? line
        : BARE_NOT_FINITE
            .matcher(line)
            .replaceAll(found -> found.group(2) == null ? "\"$1inf\"" : "\"nan\"");
  }

  private Response breakDown(String reason) {
    Response.Broken now = new Response.Broken(reason, "");
    broken = now;
    return now;
  }
}
