package koban.stream.host;

import static java.util.stream.Collectors.joining;
import static koban.format.text.Numbers.counted;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import koban.live.ChatCommand;
import koban.live.HowToPlay;
import koban.live.HuntEvent;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Order;
import koban.live.Standing;
import koban.live.Viewer;
import koban.live.ground.HidingGround;
import koban.live.ground.LetterGrid;
import koban.stream.chat.Post;

/** Answers viewers' questions and refused commands, each no more often than its cool-down allows. */
final class Answers {
    static final int COOL_DOWN_SECONDS = 15;

    /** More answers than this in one cool-down could never be posted anyway. */
    private static final int MOST_COOLING = 100;

    private static final int TOP = 5;

    private final HidingGround ground;
    private final String prefix;
    private final HowToPlay how;
    private final StatsBook stats;
    private final Predicate<Viewer> hidden;
    private final Map<String, Long> coolingUntil = new HashMap<>();
    private long tick;

    Answers(HidingGround ground, String prefix, StatsBook stats, Predicate<Viewer> hidden) {
        this.hidden = hidden;
        this.ground = ground;
        this.prefix = prefix;
        this.how = HowToPlay.of(ground.map());
        this.stats = stats;
    }

    HowToPlay howToPlay() {
        return how;
    }

    void passTick() {
        tick++;
        coolingUntil.values().removeIf(until -> until <= tick);
    }

    /** Stats and whereabouts cool down for each viewer; the other answers cool down for a whole chat. */
    Optional<Post> to(Order order, HuntView hunt) {
        Viewer viewer = order.viewer();
        if (order.command() == ChatCommand.Word.STATS && (order.moderator() || coolingUntil.size() < MOST_COOLING)) {
            return unlessCooling(viewer.id(), () -> replyTo(viewer, stats(viewer)));
        }
        if (order.command() == ChatCommand.Word.ME && coolingUntil.size() < MOST_COOLING / 2) {
            return unlessCooling("me " + viewer.id(), () -> replyTo(viewer, whereabouts(viewer, hunt)));
        }
        if (order.command() == ChatCommand.Word.GO_WHERE) {
            return unlessCooling("where " + viewer.origin(), () -> replyTo(viewer, "Go where? Try " + steers() + "."));
        }
        if (order.command() == ChatCommand.Word.TOP) {
            return unlessCooling("top " + viewer.origin(), () -> top(viewer.origin()));
        }
        return order.command() == ChatCommand.Word.HELP
                ? unlessCooling("help " + viewer.origin(), () -> Post.of(Post.Kind.REPLY, help()))
                : Optional.empty();
    }

    Optional<Post> to(HuntEvent.Refused refused) {
        Viewer to = refused.viewer();
        return switch (refused.why()) {
            case NOT_A_MODERATOR ->
                unlessCooling(
                        "refusal " + refused.viewer().origin(),
                        () -> replyTo(to, "Only the broadcaster and moderators can start or stop a hunt."));
            case ALREADY_RUNNING ->
                Optional.of(replyTo(to, "A hunt is already running; " + prefix + " treasure stop ends it."));
            case NOT_RUNNING -> Optional.of(replyTo(to, "No hunt is running."));
            case NO_ROOM -> Optional.of(replyTo(to, ground.whyNoRoom()));
        };
    }

    private Optional<Post> unlessCooling(String key, Supplier<Post> answer) {
        long until = tick + (long) COOL_DOWN_SECONDS * LiveHunt.TICKS_PER_SECOND;
        return coolingUntil.putIfAbsent(key, until) == null ? Optional.of(answer.get()) : Optional.empty();
    }

    private Post replyTo(Viewer viewer, String text) {
        return Post.worded(Post.Kind.REPLY, () -> hidden.test(viewer) ? "" : "@" + viewer.name() + " " + text);
    }

    private String stats(Viewer viewer) {
        return "You have found "
                + stats.of(viewer)
                        .map(found -> counted(found.chests(), "chest") + ": " + loot(found) + ".")
                        .orElse("no chests yet.");
    }

    private static String loot(ViewerStats found) {
        return found.loot().entrySet().stream()
                .map(item -> item.getValue() + " × " + item.getKey())
                .collect(joining(", "));
    }

    /** It keeps some runners-up, to move up if one of the best is banned while the answer waits. */
    private Post top(Viewer.Origin origin) {
        List<Standing> best = stats.best(origin)
                .filter(standing -> !hidden.test(standing.viewer()))
                .limit(2 * TOP)
                .toList();
        return Post.worded(Post.Kind.REPLY, () -> {
            String places = Announcer.places(best, hidden, TOP);
            return "Top treasure hunters: " + (places.isEmpty() ? "no one has found a chest yet." : places);
        });
    }

    private String whereabouts(Viewer viewer, HuntView hunt) {
        return hunt.villagers().stream()
                .filter(villager -> villager.viewer().id().equals(viewer.id()))
                .findFirst()
                .map(villager ->
                        "You are in " + LetterGrid.of(ground.map()).nameAt(villager.tile()) + ", lit up on the map.")
                .orElse("The hunt has no room for more villagers.");
    }

    private String steers() {
        return String.join(", or ", how.steers());
    }

    private String help() {
        return "How to hunt: " + how.rule() + " Walk with " + steers() + "; halt with " + prefix + " go stop. " + prefix
                + " me lights up your villager. Also " + prefix + " join, " + prefix + " stats and " + prefix
                + " top. Moderators start a hunt with " + prefix + " treasure.";
    }
}
