package koban.analysis.findings;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import koban.fields.Identified;
import koban.format.text.Numbers;

/** How much a finding matters, the gravest first. */
public enum Severity implements Identified {
    ERROR,
    WARNING,
    NOTE;

    /** "2 errors, 1 note". */
    public static String tally(List<Severity> found) {
        return Stream.of(values())
                .filter(found::contains)
                .map(severity -> Numbers.counted(Collections.frequency(found, severity), severity.id()))
                .collect(Collectors.joining(", "));
    }
}
