package exactrl.cli;

/** A command whose report can also be drawn as a page. */
abstract class DrawnJob extends ModelJob {}
