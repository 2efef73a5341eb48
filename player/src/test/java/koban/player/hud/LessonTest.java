package koban.player.hud;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import org.junit.jupiter.api.Test;

class LessonTest {
    @Test
    void theCoachSpeaksAtTheStartAndWhenWarmthRulesAMoundOut() {
        Attempt start = Attempts.buried(draw("S.......o.o.o").with(Settings.WARMTH, List.of(1, 2, 5)), new Pos(10, 0));

        assertThat(said(start))
                .hasValueSatisfying(text -> assertThat(text).contains("under one of the mounds", "more than 5 steps"));
        assertThat(said(Attempts.after(start, "RR"))).isEmpty();
        assertThat(said(Attempts.after(start, "RRR")))
                .hasValueSatisfying(text -> assertThat(text).contains("rules out 1 mound and leaves 2"));
        assertThat(said(Attempts.after(start, "RRRRR")))
                .hasValueSatisfying(text -> assertThat(text).contains("is cool", "leaves one"));
    }

    private static Optional<String> said(Attempt run) {
        return Lesson.after(run.history()).map(lesson -> lesson.line().text());
    }
}
