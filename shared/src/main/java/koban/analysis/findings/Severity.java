package koban.analysis.findings;

import java.util.Locale;

/** How much a finding matters, the gravest first. */
public enum Severity {
    ERROR,
    WARNING,
    NOTE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
