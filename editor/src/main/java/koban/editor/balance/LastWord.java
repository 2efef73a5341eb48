package koban.editor.balance;

import java.util.List;
import koban.analysis.findings.Finding;
import koban.analysis.findings.Severity;
import koban.map.TileMap;

/** A map's final verdict, and how grave each of its errors and warnings is. */
public record LastWord(Headline verdict, List<Severity> problems) {
    public static final LastWord PENDING = new LastWord(Headline.CHECKING, List.of());

    /** Not for the event thread. */
    public static LastWord on(TileMap map) {
        Appraiser appraiser = new Appraiser(map);
        Appraisal glance = appraiser.glance();
        Appraisal last = glance.last() ? glance : appraiser.inDepth();
        return new LastWord(
                Headline.of(last),
                last.findings().stream()
                        .map(Finding::severity)
                        .filter(severity -> severity != Severity.NOTE)
                        .toList());
    }
}
