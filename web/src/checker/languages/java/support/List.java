package java.awt;

/** It is here so that `List` is as ambiguous as on the judge, after `import java.awt.*` and `import java.util.*`. */
public abstract class List {}
