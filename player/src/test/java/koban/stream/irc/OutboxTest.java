package koban.stream.irc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import koban.live.text.ChatText;
import koban.stream.chat.Post;
import koban.stream.chat.Post.Kind;
import org.junit.jupiter.api.Test;

class OutboxTest {
    private static final String TOO_LONG_TO_JOIN = "find ".repeat(50);

    private long now;
    private final Outbox outbox = new Outbox(() -> now);
    private final List<Long> times = new ArrayList<>();

    @Test
    void sendsAllNewsButAtMostTwentyInThirtySecondsAndASecondApart() {
        IntStream.range(0, 70).forEach(n -> outbox.add(Post.of(Kind.NEWS, TOO_LONG_TO_JOIN + n)));

        assertThat(sentIn(200)).hasSize(70).startsWith(TOO_LONG_TO_JOIN + 0).endsWith(TOO_LONG_TO_JOIN + 69);
        IntStream.range(1, 70)
                .forEach(n -> assertThat(times.get(n) - times.get(n - 1)).isGreaterThan(1_000));
        IntStream.range(20, 70)
                .forEach(n -> assertThat(times.get(n) - times.get(n - 20)).isGreaterThan(30_000));
    }

    @Test
    void newsThatWouldWaitForTheLimitGoesSideBySideWholeAndInOrder() {
        List<String> finds = IntStream.range(0, 50)
                .mapToObj(n -> "@宝探し found treasure chest #" + n + "!")
                .toList();
        outbox.add(Post.of(Kind.FIND, finds));

        List<String> sent = sentIn(25);

        assertThat(String.join(" | ", sent)).isEqualTo(String.join(" | ", finds));
        assertThat(sent).allMatch(ChatText::fits);
    }

    @Test
    void cluesAreSentAgainOnlyWhileTheyAreTheLatest() {
        outbox.add(Post.of(Kind.CLUES, "old"));
        Outbox.Message lost = outbox.next().orElseThrow();
        outbox.retry(lost);
        assertThat(sentIn(2)).singleElement().asString().startsWith("old");

        outbox.add(Post.of(Kind.CLUES, "fresh"));
        outbox.retry(lost);
        assertThat(sentIn(10)).containsExactly("fresh");
    }

    @Test
    void findsAreHeldOnlySoManyAndSoLong() {
        IntStream.range(0, 2 * Outbox.MOST_HELD).forEach(n -> outbox.add(Post.of(Kind.FIND, "#" + n)));
        outbox.holdFinds();
        outbox.releaseHeld();
        assertThat(String.join(" | ", sentIn(60))).startsWith("#" + Outbox.MOST_HELD + " |");

        outbox.add(Post.of(Kind.FIND, "long ago"));
        outbox.holdFinds();
        now += Outbox.HELD_LIFE_MILLIS + 1;
        outbox.releaseHeld();
        assertThat(sentIn(10)).isEmpty();
    }

    @Test
    void newsGoesFirstAndStaleCluesNever() {
        outbox.add(Post.of(Kind.REPLY, "reply"));
        outbox.add(Post.of(Kind.CLUES, List.of("old 1", "old 2")));
        outbox.add(Post.of(Kind.CLUES, "fresh"));
        outbox.add(Post.of(Kind.NEWS, "find"));
        assertThat(sentIn(10)).containsExactly("find", "fresh", "reply");

        outbox.add(Post.of(Kind.CLUES, "too late"));
        outbox.add(Post.of(Kind.ENDING, "over"));
        assertThat(sentIn(10)).containsExactly("over");
    }

    @Test
    void neverRepeatsItselfExactlyWithinThirtySeconds() {
        List.of(Kind.NEWS, Kind.NEWS, Kind.REPLY).forEach(kind -> outbox.add(Post.of(kind, "same")));
        assertThat(sentIn(40)).containsExactly("same", "same (2)");

        outbox.add(Post.of(Kind.REPLY, "same"));
        assertThat(sentIn(1)).containsExactly("same");
    }

    @Test
    void aFloodOfRepliesIsBoundedAndLeavesRoomForAFind() {
        for (int second = 0; second < 25; second++) {
            IntStream.range(0, 1_000).forEach(n -> outbox.add(Post.of(Kind.REPLY, now + " " + n)));
            sentIn(1);
        }
        outbox.add(Post.of(Kind.NEWS, "find"));

        assertThat(sentIn(1)).containsExactly("find");
        assertThat(sentIn(100)).hasSizeBetween(1, Outbox.MOST_REPLIES);
    }

    @Test
    void saysWhenTooMuchNewsWaits() {
        IntStream.range(1, Outbox.NEWS_BACKLOG).forEach(n -> outbox.add(Post.of(Kind.NEWS, "find")));
        assertThat(outbox.isBackedUp()).isFalse();

        outbox.add(Post.of(Kind.ENDING, "over"));
        assertThat(outbox.isBackedUp()).isTrue();
    }

    private List<String> sentIn(int seconds) {
        List<String> sent = new ArrayList<>();
        for (long end = now + seconds * 1_000L; now < end; now += 25) {
            outbox.next().ifPresent(message -> {
                sent.add(message.line());
                times.add(now);
            });
        }
        return sent;
    }
}
