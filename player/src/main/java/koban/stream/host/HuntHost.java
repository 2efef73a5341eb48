package koban.stream.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import koban.live.ChatCommand;
import koban.live.CommandSyntax;
import koban.live.Find;
import koban.live.HuntEvent;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Order;
import koban.live.Standing;
import koban.live.Viewer;
import koban.live.bots.PracticeBots;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.store.Folders;
import koban.stream.chat.Ban;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatLine;
import koban.stream.chat.Post;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a hunt with the chat's commands, saves its loot and announces it. It has no clock: a {@link HuntLoop}
 * calls {@link #tick}. Any thread may call it.
 */
public final class HuntHost {
    private static final int NO_CHANGE = -1;

    private final long seed;
    private final StatsBook stats;
    private final BanList bans;
    private final Doorman doorman;
    private final Transcript transcript;
    private final Inbox inbox = new Inbox();
    private final Interval interval = new Interval();
    private final HallOfFame fame;
    private final AtomicReference<@Nullable HidingGround> wantedGround = new AtomicReference<>();
    private final AtomicInteger wantedPause = new AtomicInteger(NO_CHANGE);
    private volatile Venue venue;
    private LiveHunt hunt;
    private int botsPlaying;
    private volatile Programme programme;
    private volatile @Nullable Chat chat;
    private volatile int botCount;

    /** All that depends on the map and its settings. */
    private record Venue(TileMap map, CommandSyntax syntax, Answers answers, PracticeBots bots) {}

    /** A host that keeps the viewers' stats and bans in the user's folder, and reads them at once. */
    public static HuntHost keepingStats(HidingGround ground, long seed, Transcript transcript) {
        return keepingStatsIn(Folders.data(), System::currentTimeMillis, ground, seed, transcript);
    }

    /** As {@link #keepingStats}, in any folder, and with the clock by which timeouts end. */
    public static HuntHost keepingStatsIn(
            Path folder, LongSupplier epochMillis, HidingGround ground, long seed, Transcript transcript) {
        StatsBook stats = StatsBook.open(folder.resolve("live-stats.json"), transcript::notice);
        BanList bans = new BanList(folder.resolve("live-bans.json"), epochMillis, transcript::notice);
        return new HuntHost(ground, seed, stats, bans, transcript);
    }

    /** A host that touches no file, for a playtest. */
    public static HuntHost forgetful(HidingGround ground, long seed, Transcript transcript) {
        BanList bans = new BanList(null, System::currentTimeMillis, transcript::notice);
        return new HuntHost(ground, seed, StatsBook.forgetful(), bans, transcript);
    }

    HuntHost(HidingGround ground, long seed, StatsBook stats, BanList bans, Transcript transcript) {
        this.bans = bans;
        this.doorman = new Doorman(bans);
        this.seed = seed;
        this.stats = stats;
        this.transcript = transcript;
        this.fame = new HallOfFame(stats, doorman::isHidden);
        this.venue = venueOn(ground);
        this.hunt = LiveHunt.idle(ground, seed);
        this.programme = compose();
        if (!ground.hasRoom()) {
            transcript.notice(ground.whyNoRoom());
        }
    }

    public CommandSyntax syntax() {
        return venue.syntax;
    }

    /** Holds no banned viewer's villager or name. */
    public HuntView view() {
        return programme.hunt();
    }

    public Programme programme() {
        return programme;
    }

    /** Plays on this ground from the next hunt on. The villagers move there once the last podium has been seen. */
    public void moveTo(HidingGround ground) {
        wantedGround.set(ground);
    }

    public boolean isChangeWaiting() {
        return wantedGround.get() != null;
    }

    /** Counts down so many seconds to each hunt, or with 0 to none. */
    public void repeatAfter(int seconds) {
        wantedPause.set(seconds);
    }

    public void setBots(int count) {
        botCount = count;
    }

    /** Whether the viewers of other channels in a shared chat may play. They may at first. */
    public void setGuests(boolean welcome) {
        doorman.setGuests(welcome);
    }

    /** Nothing posted from now on names the viewer, and the next tick takes them off the picture. */
    public void ban(Ban ban) {
        bans.add(ban);
    }

    /** Where to post from now on, besides the transcript. */
    public void postTo(@Nullable Chat channel) {
        chat = channel;
    }

    /** Only commands are queued, so talk takes no room from them. */
    public void hear(ChatLine line) {
        if (!doorman.admits(line)) {
            return;
        }
        transcript.viewerSaid(line.viewer().name(), line.text());
        syntax().parse(line.text())
                .ifPresent(command -> inbox.offer(new Order(line.viewer(), line.moderator(), command)));
    }

    /** Gives a command as the broadcaster. */
    public void command(ChatCommand command) {
        hear(ChatLine.local(ChatLine.HOST, syntax().spell(command)));
    }

    public synchronized void tick() {
        letBotsType();
        // Drained first: whatever let an order's viewer back in is then known, and their villager returns ahead of it.
        List<Order> waiting = inbox.drain();
        hunt = doorman.sort(hunt);
        List<Order> orders =
                withCountdown(waiting.stream().filter(doorman::admits).toList());
        if (!view().running() && (!interval.isApplause() || orders.stream().anyMatch(HuntHost::starts))) {
            moveIfWanted();
        }
        play(withoutStartsIfBackedUp(orders));
        bans.save(stats::knows, /* lastCall= */ false);
    }

    /** Those that are no longer wanted leave, and so win no viewer's chest. */
    private void letBotsType() {
        int wanted = botCount;
        if (wanted < botsPlaying) {
            hunt = hunt.withVillagers(PracticeBots.keeping(wanted, view().villagers()));
        }
        botsPlaying = wanted;
        for (Order order : venue.bots.orders(view(), wanted)) {
            hear(new ChatLine(order.viewer(), false, syntax().spell(order.command())));
        }
    }

    /** A stop calls a countdown off, and one that runs out adds a start. */
    private List<Order> withCountdown(List<Order> given) {
        int pause = wantedPause.getAndSet(NO_CHANGE);
        if (pause != NO_CHANGE) {
            interval.repeatAfter(pause, view().running());
        }
        List<Order> orders = new ArrayList<>(given);
        if (interval.secondsLeft() > 0
                && orders.stream().noneMatch(HuntHost::starts)
                && orders.removeIf(Order::startsOrStops)) {
            interval.callOff();
            say(Post.of(Post.Kind.REPLY, "The countdown is called off."));
        }
        if (interval.passTick() && orders.stream().noneMatch(HuntHost::starts)) {
            orders.add(fromHost(ChatCommand.Word.START));
        }
        return orders;
    }

    private void moveIfWanted() {
        HidingGround ground = wantedGround.getAndSet(null);
        if (ground != null) {
            venue = venueOn(ground);
            hunt = hunt.on(ground);
            doorman.forgetPlaces();
        }
    }

    private Venue venueOn(HidingGround ground) {
        CommandSyntax syntax = CommandSyntax.of(ground.map());
        Answers answers = new Answers(ground, syntax.prefix(), stats, doorman::isHidden);
        return new Venue(ground.map(), syntax, answers, new PracticeBots(ground, seed));
    }

    private Programme compose() {
        HuntView view = hunt.view().hidingFinders(doorman::isHidden);
        // Names that were made up in the chat box do not belong among a channel's best.
        Viewer.Origin audience = chat == null ? Viewer.Origin.LOCAL : Viewer.Origin.CHANNEL;
        List<Standing> best = view.running() ? List.of() : fame.after(view, audience);
        return new Programme(venue.map, view, interval.secondsLeft(), interval.isApplause(), best);
    }

    private void play(List<Order> orders) {
        LiveHunt.Tick tick = hunt.tick(orders);
        // The screen announces a find as much as the chat does, so both wait until the loot is on disk.
        stats.record(findsOf(tick.events()));
        hunt = tick.next();
        tick.events().forEach(interval::follow);
        programme = compose();
        venue.answers.passTick();
        tick.events().forEach(this::announce);
        orders.forEach(order -> venue.answers.to(order, view()).ifPresent(answer -> reply(order.viewer(), answer)));
    }

    /** Whether no hunt runs or is counted down to, and no command waits. */
    synchronized boolean isIdle() {
        return inbox.isEmpty() && !view().running() && interval.secondsLeft() == 0 && wantedPause.get() <= 0;
    }

    /** Ends a running hunt, so that the chat is not left waiting, and leaves the chat. It may take a few seconds. */
    synchronized void leave() {
        if (view().running()) {
            // Not through the inbox, where a start could follow it.
            play(List.of(fromHost(ChatCommand.Word.STOP)));
        }
        stats.saveUnsaved();
        bans.save(stats::knows, /* lastCall= */ true);
        Chat channel = chat;
        if (channel != null) {
            channel.close();
        }
    }

    private List<Order> withoutStartsIfBackedUp(List<Order> orders) {
        Chat channel = chat;
        if (channel == null || !channel.isBackedUp()) {
            return orders;
        }
        List<Order> kept = new ArrayList<>(orders);
        if (kept.removeIf(HuntHost::starts)) {
            transcript.notice("No hunt can start until the announcements of earlier ones have reached the chat.");
        }
        return kept;
    }

    private static boolean starts(Order order) {
        return order.moderator() && order.command() == ChatCommand.Word.START;
    }

    private static Order fromHost(ChatCommand command) {
        return new Order(ChatLine.local(ChatLine.HOST, "").viewer(), true, command);
    }

    private static List<Find> findsOf(List<HuntEvent> events) {
        return events.stream()
                .filter(HuntEvent.Found.class::isInstance)
                .map(event -> ((HuntEvent.Found) event).find())
                .toList();
    }

    private void announce(HuntEvent event) {
        if (event instanceof HuntEvent.Started started) {
            say(Announcer.start(started.hunt(), venue.answers.howToPlay()));
        } else if (event instanceof HuntEvent.CluesTold told) {
            say(Announcer.clues(told.hunt()));
        } else if (event instanceof HuntEvent.Found found) {
            say(Announcer.find(found.find(), doorman::isHidden));
        } else if (event instanceof HuntEvent.Ended ended) {
            say(Announcer.ending(ended, doorman::isHidden));
            if (interval.secondsLeft() > 0) {
                say(Announcer.nextHunt(interval.secondsLeft(), syntax().prefix()));
            }
        } else if (event instanceof HuntEvent.Refused refused) {
            venue.answers.to(refused).ifPresent(answer -> reply(refused.viewer(), answer));
        }
    }

    /** The channel never saw a question from the chat box, and its names may be strangers' there. */
    private void reply(Viewer asker, Post answer) {
        if (asker.origin() == Viewer.Origin.CHANNEL) {
            say(answer);
        } else {
            answer.messages().forEach(transcript::huntSaid);
        }
    }

    private void say(Post post) {
        post.messages().forEach(transcript::huntSaid);
        Chat channel = chat;
        if (channel != null) {
            channel.post(post);
        }
    }
}
