package exactrl.lean;

import exactrl.io.document.JsonObject;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What an export holds, what it leaves out, and what checking it is expected to take. */
public record ExportReport(LeanExport export, Path folder) implements Report {
  @Override
  public String text() {
    List<LeanFile> files = export.files();
    long theorems = files.stream().mapToLong(file -> file.theorems().size()).sum();
    StringBuilder text = new StringBuilder();
    text.append("Exporting " + Text.count(theorems, "theorem") + " to " + folder + ":\n");
    for (LeanFile file : files) {
      text.append(
          "  " + file.path() + ": " + file.theorems().size() + " from " + file.source() + "\n");
    }
    if (!export.refused().isEmpty()) {
      text.append("Left out:\n");
      export.refused().forEach(each -> text.append("  " + each + "\n"));
    }
    return text
        + String.format(
            Locale.ROOT,
            "Check them with 'lake build' there. Estimate: %s of one core, and %.1f GB of memory.\n",
            duration(cost().seconds()),
            megabytes() / 1000.0);
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("folder", folder.toString())
        .put("modules", export.files().stream().map(ExportReport::json).toList())
        .put("refused", export.refused().stream().map(ExportReport::json).toList())
        .put("estimatedSeconds", Math.round(cost().seconds()))
        .put("estimatedMegabytes", megabytes());
  }

  private static JsonObject json(LeanFile file) {
    return new JsonObject()
        .put("file", file.source())
        .put("module", file.module())
        .put("theorems", file.theorems());
  }

  private static JsonObject json(LeanExport.Refused refused) {
    return new JsonObject()
        .put("file", refused.file())
        .put("item", refused.item())
        .put("reason", refused.reason());
  }

  @Override
  public boolean hasFinding() {
    return false;
  }

  private CheckingCost cost() {
    return export.files().stream()
        .map(LeanFile::cost)
        .reduce(CheckingCost.LIBRARY, CheckingCost::then);
  }

  private long megabytes() {
    return Math.round(CheckingCost.BASE_MEGABYTES + cost().megabytes());
  }

  private static String duration(double seconds) {
    if (seconds < 120) {
      return Math.round(seconds / 10) * 10 + " s";
    }
    return seconds < 7200 ? Math.round(seconds / 60) + " min" : Math.round(seconds / 3600) + " h";
  }
}
