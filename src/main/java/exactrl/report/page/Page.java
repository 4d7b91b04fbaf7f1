package exactrl.report.page;

import java.util.List;

/** What a page shows above its report's text. */
public record Page(String command, String name, List<Figure> figures) {}
