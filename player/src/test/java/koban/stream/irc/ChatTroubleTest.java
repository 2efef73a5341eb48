package koban.stream.irc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import koban.geometry.Pos;
import koban.live.Hunts;
import koban.map.TestMaps;
import koban.stream.chat.ChatStatus;
import koban.stream.chat.ChatStatus.State;
import koban.stream.chat.Post;
import koban.stream.signin.PastedToken;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokens that expire, messages that are rejected, bans and guests, from the wire to the host. */
class ChatTroubleTest {
    private static final String FIND = "@Ann found treasure chest #1! Loot: 2 × diamond.";
    private static final String OVER = "The hunt is over! Every chest was found.";
    private static final String GUEST = "badges=;source-room-id=2;source-badges=broadcaster/1";

    private SteppedHunt hunt;

    @BeforeEach
    void host(@TempDir Path home) throws IOException {
        hunt = new SteppedHunt(Hunts.oneChestAt(new Pos(9, 0), 20, TestMaps.draw("S.........")), home);
    }

    @AfterEach
    void leave() throws IOException {
        hunt.close();
    }

    @Test
    void aPastedTokenThatIsRefusedLaterLeavesTheHuntReading() throws IOException {
        hunt.service.tokenSeconds = 10;
        hunt.join(new PastedToken(hunt.service.issue(), null, hunt.clock::get));
        hunt.startHunt();
        hunt.seconds(20);

        hunt.drop();
        hunt.seconds(3);
        annFinds();

        assertThat(hunt.status().state()).isEqualTo(State.MUTED);
        assertThat(hunt.status().sentence()).contains("clues on screen", "expired", "Sign in");
        assertThat(hunt.announced).contains(FIND);
        assertThat(hunt.twitch.received)
                .filteredOn(line -> line.startsWith("PASS"))
                .hasSize(2);
    }

    @Test
    void aSignInThatTheChatRefusesIsRenewedAtOnce() throws Exception {
        hunt.join(hunt.signIn());
        hunt.twitch.accepts = token -> token.endsWith("access2");

        hunt.drop();
        hunt.seconds(3);

        assertThat(hunt.status().sentence()).isEqualTo("In #town, posting as kobot.");
        assertThat(hunt.service.requests).containsOnlyOnce("refresh");
    }

    @Test
    void aRenewedTokenThatIsRefusedTooAtTheFirstLoginIsAnError() throws Exception {
        hunt.twitch.accepts = token -> false;

        hunt.join(hunt.signIn());
        hunt.seconds(120);

        assertThat(hunt.status().state()).isEqualTo(State.FAILED);
        assertThat(hunt.twitch.connections).hasValue(2);
    }

    @Test
    void aWithdrawnSignInStopsPostingWithinTheHour() throws Exception {
        hunt.join(hunt.signIn());
        hunt.service.withdraw();

        hunt.clock.addAndGet(3_600_000);
        hunt.seconds(2);

        assertThat(hunt.status().sentence()).contains("Only reading", "withdrawn");
    }

    @Test
    void inSlowModeAnnouncementsShareAMessageAndNoneIsRejected() throws Exception {
        hunt.room.slowSeconds = 30;
        hunt.join(hunt.signIn());
        hunt.startHunt();
        hunt.seconds(1);

        annFinds();
        hunt.seconds(30);

        assertThat(hunt.room.shown).hasSize(2).last().isEqualTo(FIND + " | " + OVER + " Standings: 1. Ann (1 chest)");
        assertThat(hunt.room.rejections).isEmpty();
        assertThat(hunt.notices).singleElement().asString().contains("Slow mode", "make kobot a moderator");
    }

    @ParameterizedTest
    @ValueSource(strings = {"broadcaster/1", "moderator/1", "subscriber/3,vip/1"})
    void someAreExemptFromSlowMode(String badges) throws Exception {
        hunt.room.slowSeconds = 30;
        hunt.room.badges = badges;
        hunt.join(hunt.signIn());

        hunt.chat.post(Post.of(Post.Kind.NEWS, List.of("one", "two")));
        hunt.seconds(3);

        assertThat(hunt.room.shown).containsExactly("one", "two");
    }

    @ParameterizedTest
    @CsvSource({"msg_slowmode, find", "msg_ratelimit, find", "msg_timedout, find", "msg_duplicate, find (2)"})
    void aMessageRejectedForNowIsSentAgain(String id, String shown) throws Exception {
        hunt.join(hunt.signIn());
        hunt.room.rejecting = id;
        hunt.chat.post(Post.of(Post.Kind.FIND, List.of("find", "next")));
        hunt.seconds(1);

        hunt.room.rejecting = "";
        hunt.seconds(5);

        assertThat(hunt.room.shown).containsExactly(shown, "next");
    }

    @Test
    void aRejectionThatTrailsThePingsAnswerStillMeansItsOwnMessage() throws Exception {
        hunt.join(hunt.signIn());
        hunt.chat.post(Post.of(Post.Kind.NEWS, "confirmed"));
        hunt.seconds(2);
        hunt.twitch.answersPosts = false;
        hunt.chat.post(Post.of(Post.Kind.FIND, List.of("find", "next")));
        hunt.seconds(3);

        hunt.twitch.answersPosts = true;
        hunt.serverSays("@msg-id=msg_ratelimit :tmi.twitch.tv NOTICE #town :Too quick.");
        hunt.seconds(6);

        assertThat(hunt.room.shown).containsExactly("confirmed", "find", "next");
    }

    @Test
    void aTimedOutAccountWaitsAsLongAsItIsTold() throws Exception {
        hunt.join(hunt.signIn());
        hunt.room.rejecting = "msg_timedout";
        hunt.room.rejectionText = "You are timed out for 60 more seconds.";
        hunt.chat.post(Post.of(Post.Kind.FIND, "find"));
        hunt.seconds(60);

        hunt.room.rejecting = "";
        hunt.seconds(3);

        assertThat(hunt.room.rejections).hasSize(1);
        assertThat(hunt.room.shown).containsExactly("find");
    }

    @ParameterizedTest
    @CsvSource({
        "msg_followersonly_zero, Follow the channel",
        "msg_subsonly, subscribers-only",
        "msg_emoteonly, emote-only",
        "msg_verified_email, email",
        "msg_requires_verified_phone_number, phone",
        "msg_banned, /unban kobot"
    })
    void aLastingCauseIsToldOnceAndItsFindsFollowWhenItEnds(String id, String advice) throws Exception {
        hunt.join(hunt.signIn());
        hunt.room.rejecting = id;
        hunt.startHunt();
        hunt.seconds(5);
        annFinds();
        hunt.seconds(120);
        assertThat(hunt.statuses).extracting(ChatStatus::state).containsExactly(State.JOINED, State.MUTED);
        assertThat(hunt.status().sentence()).contains(advice);
        assertThat(hunt.room.rejections).hasSize(2);

        hunt.room.rejecting = "";
        hunt.serverSays(hunt.room.roomState());
        hunt.seconds(5);

        assertThat(hunt.room.shown).containsExactly(FIND);
        assertThat(hunt.status().state()).isEqualTo(State.JOINED);
        assertThat(hunt.notices).isEmpty();
    }

    @Test
    void aBannedAccountStillReads() throws Exception {
        hunt.twitch.bansAccount = true;

        hunt.join(hunt.signIn());

        assertThat(hunt.status().sentence()).contains("Only reading", "/unban kobot");
    }

    @Test
    void aBanTakesTheNameOutOfAllThatWaits() throws Exception {
        hunt.room.slowSeconds = 15;
        hunt.join(hunt.signIn());
        hunt.startHunt();
        hunt.seconds(1);
        annFinds();
        hunt.say("Ann", "badges=", "!lw stats");
        hunt.say("Bob", "badges=", "!lw top");
        hunt.catchUp();
        hunt.seconds(1);

        hunt.ban("Ann", "");
        hunt.seconds(60);

        assertThat(hunt.room.shown)
                .hasSize(2)
                .last()
                .isEqualTo("Someone found treasure chest #1! Loot: 2 × diamond. | " + OVER
                        + " | Top treasure hunters: no one has found a chest yet.");
    }

    @Test
    void guestsPlayButNeitherStartNorOutliveTheirOwnChannelsBan() throws Exception {
        hunt.join(hunt.signIn());
        hunt.say("Gil", GUEST, "!lw treasure");
        hunt.catchUp();
        hunt.seconds(1);
        assertThat(hunt.host.view().running()).isFalse();
        hunt.startHunt();
        hunt.say("Gil", GUEST, "!lw go west");
        hunt.say("Ann", "badges=;source-room-id=1", "!lw go west");
        hunt.serverSays("@room-id=1 :tmi.twitch.tv CLEARCHAT #town");
        assertThat(villagers()).containsExactly("Gil", "Ann");

        hunt.ban("Gil", ";source-room-id=2;ban-duration=10");
        hunt.ban("Ann", ";source-room-id=2");
        assertThat(villagers()).containsExactly("Ann");

        hunt.seconds(10);
        assertThat(villagers()).containsExactly("Ann", "Gil");
    }

    private List<String> villagers() {
        hunt.seconds(1);
        return hunt.host.view().villagers().stream()
                .map(villager -> villager.viewer().name())
                .toList();
    }

    private void annFinds() {
        hunt.say("Ann", "badges=", "!lw go east");
        hunt.catchUp();
        hunt.seconds(1);
    }
}
