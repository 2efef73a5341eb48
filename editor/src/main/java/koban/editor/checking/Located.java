package koban.editor.checking;

import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.findings.Severity;
import koban.format.Problem;

/** A finding and its place in the file. Lines and columns count from 1, and are 0 where there is none. */
public record Located(Finding finding, int line, int column) {
    public static Located unreadable(Problem problem) {
        return of(FindingCode.UNREADABLE, Severity.ERROR, problem);
    }

    static Located of(FindingCode code, Severity severity, Problem problem) {
        return new Located(
                new Finding(code, severity, problem.message(), null, null), problem.line(), problem.column());
    }

    /** As a line of a report. */
    public String in(String file) {
        return file + (line == 0 ? "" : ":" + line)
                + (column == 0 ? "" : ":" + column)
                + ": " + finding.severity().id()
                + (finding.at() == null ? "" : " at " + finding.at())
                + ": " + finding.message()
                + " (" + finding.code().id() + ")";
    }
}
