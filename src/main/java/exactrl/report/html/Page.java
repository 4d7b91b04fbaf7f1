package exactrl.report.html;

import java.util.List;

/** What a page shows above its report's text. */
record Page(String command, String name, List<Figure> figures) {}
