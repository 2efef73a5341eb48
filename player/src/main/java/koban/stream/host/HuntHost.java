package koban.stream.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import koban.live.ChatCommand;
import koban.live.CommandSyntax;
import koban.live.Find;
import koban.live.HuntEvent;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Order;
import koban.live.Viewer;
import koban.live.bots.PracticeBots;
import koban.live.ground.HidingGround;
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
    private final CommandSyntax syntax;
    private final StatsBook stats;
    private final BanList bans;
    private final Doorman doorman;
    private final Transcript transcript;
    private final Inbox inbox = new Inbox();
    private final Answers answers;
    private final PracticeBots bots;
    private LiveHunt hunt;
    private volatile HuntView view;
    private volatile @Nullable Chat chat;
    private volatile int botCount;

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
        this.syntax = CommandSyntax.of(ground.map());
        this.stats = stats;
        this.transcript = transcript;
        this.answers = new Answers(ground, syntax.prefix(), stats, doorman::isHidden);
        this.bots = new PracticeBots(ground, seed);
        this.hunt = LiveHunt.idle(ground, seed);
        this.view = hunt.view();
        if (!ground.hasRoom()) {
            transcript.notice(ground.whyNoRoom());
        }
    }

    public CommandSyntax syntax() {
        return syntax;
    }

    /** Holds no banned viewer's villager or name. */
    public HuntView view() {
        return view;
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
        syntax.parse(line.text())
                .ifPresent(command -> inbox.offer(new Order(line.viewer(), line.moderator(), command)));
    }

    /** Gives a command as the broadcaster. */
    public void command(ChatCommand command) {
        hear(ChatLine.local(ChatLine.HOST, syntax.spell(command)));
    }

    public synchronized void tick() {
        for (Order order : bots.orders(view, botCount)) {
            hear(new ChatLine(order.viewer(), false, syntax.spell(order.command())));
        }
        // Drained first: whatever let an order's viewer back in is then known, and their villager returns ahead of it.
        List<Order> waiting = inbox.drain();
        hunt = doorman.sort(hunt);
        play(withoutStartsIfBackedUp(waiting.stream().filter(doorman::admits).toList()));
        bans.save(stats::knows, /* lastCall= */ false);
    }

    private void play(List<Order> orders) {
        LiveHunt.Tick tick = hunt.tick(orders);
        // The screen announces a find as much as the chat does, so both wait until the loot is on disk.
        stats.record(findsOf(tick.events()));
        hunt = tick.next();
        view = hunt.view().hidingFinders(doorman::isHidden);
        answers.passTick();
        tick.events().forEach(this::announce);
        orders.forEach(order -> answers.to(order, view).ifPresent(answer -> reply(order.viewer(), answer)));
    }

    /** Whether no hunt runs and no command waits. */
    synchronized boolean isIdle() {
        return inbox.isEmpty() && !view.running();
    }

    /** Ends a running hunt, so that the chat is not left waiting, and leaves the chat. It may take a few seconds. */
    synchronized void leave() {
        if (view.running()) {
            // Not through the inbox, where a start could follow it.
            play(List.of(new Order(ChatLine.local(ChatLine.HOST, "").viewer(), true, ChatCommand.Word.STOP)));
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
        if (kept.removeIf(order -> order.moderator() && order.command() == ChatCommand.Word.START)) {
            transcript.notice("No hunt can start until the announcements of earlier ones have reached the chat.");
        }
        return kept;
    }

    private static List<Find> findsOf(List<HuntEvent> events) {
        return events.stream()
                .filter(HuntEvent.Found.class::isInstance)
                .map(event -> ((HuntEvent.Found) event).find())
                .toList();
    }

    private void announce(HuntEvent event) {
        if (event instanceof HuntEvent.Started started) {
            say(Announcer.start(started.hunt(), answers.howToPlay()));
        } else if (event instanceof HuntEvent.CluesTold told) {
            say(Announcer.clues(told.hunt()));
        } else if (event instanceof HuntEvent.Found found) {
            say(Announcer.find(found.find(), doorman::isHidden));
        } else if (event instanceof HuntEvent.Ended ended) {
            say(Announcer.ending(ended, doorman::isHidden));
        } else if (event instanceof HuntEvent.Refused refused) {
            answers.to(refused).ifPresent(answer -> reply(refused.viewer(), answer));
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
