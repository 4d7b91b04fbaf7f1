package exactrl.io.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * What exactrl writes, each known by how its files begin. The patterns must go on matching the
 * files of earlier releases, and should not match what people write themselves.
 */
public enum OutputKind {
  PAGE("a page", "<!DOCTYPE html>\\s.*?<title>[^<]* - exactrl \\w+</title>"),
  CERTIFICATE("a certificate", "\\{\\s*\"kind\": \"certificate\""),
  TRACE("a trace", "\\{\"kind\":\"imed-trace\",[^\\n]*\"source\":\"exactrl learn "),
  JUNIT("a JUnit report", "<\\?xml [^>]*>\\s*<testsuite name=\"exactrl\\.conform\""),
  VECTORS("a list of failures", "\\{\\R  \"kind\": \"vectors\",\\R  \"cases\": \\["),
  WITNESS("a witness", "# Written by 'exactrl falsify --save'"),
  WITNESS_INDEX("an index of witnesses", "<!-- Written by 'exactrl falsify --save'"),
  LEAN("a Lean project's file", "(--|#) Written by 'exactrl export'"),
  /** Its format has no comments, so only the very text that is written is replaced. */
  LEAN_TOOLCHAIN("a Lean project's file", "leanprover/lean4:v4\\.33\\.0\\R\\z");

  private static final int HEAD_BYTES = 1 << 16;

  private final String noun;
  private final Pattern start;

  OutputKind(String noun, String start) {
    this.noun = noun;
    this.start = Pattern.compile(start, Pattern.DOTALL);
  }

  /** Such as "a page". */
  public String noun() {
    return noun;
  }

  /** Whether a regular file is empty or an output of this kind. */
  public boolean mayReplace(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
      return head.isEmpty() || start.matcher(head).lookingAt();
    }
  }
}
