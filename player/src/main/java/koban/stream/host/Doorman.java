package koban.stream.host;

import java.util.ArrayList;
import java.util.List;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Order;
import koban.live.Viewer;
import koban.live.Villager;
import koban.stream.chat.ChatLine;

/**
 * Keeps banned viewers, and guests where they are not wanted, out of a hunt. Their villagers wait outside it, and
 * carry on from the same tile if they are let back in before the next hunt.
 */
final class Doorman {
    private final BanList bans;
    private final List<Villager> outside = new ArrayList<>();
    private volatile boolean guestsWanted = true;
    private boolean guestsLetIn = true;
    private int huntNumber;

    Doorman(BanList bans) {
        this.bans = bans;
    }

    /** Any thread may call it. */
    void setGuests(boolean wanted) {
        guestsWanted = wanted;
    }

    /** Any thread may call it. This channel's moderators are heard wherever they type. */
    boolean admits(ChatLine line) {
        if (line.viewer().origin() != Viewer.Origin.CHANNEL) {
            return true;
        }
        bans.heard(line);
        return !isHidden(line.viewer()) && (guestsWanted || !line.room().guest() || line.moderator());
    }

    /** Any thread may call it. */
    boolean isHidden(Viewer viewer) {
        return bans.hides(viewer.id());
    }

    /** Of the orders that were waiting when the door closed, only a moderator's start or stop is left. */
    boolean admits(Order order) {
        return !isShutOut(order.viewer()) || (order.startsOrStops() && !isHidden(order.viewer()));
    }

    /** The hunt with just the villagers who may be in it. Call it before each tick. */
    LiveHunt sort(LiveHunt hunt) {
        if (!bans.update() && guestsLetIn == guestsWanted) {
            return hunt;
        }
        guestsLetIn = guestsWanted;
        HuntView view = hunt.view();
        List<Villager> everyone = new ArrayList<>(view.villagers());
        if (view.number() == huntNumber) {
            everyone.addAll(outside);
        }
        huntNumber = view.number();
        outside.clear();
        List<Villager> inside = new ArrayList<>();
        everyone.forEach(villager -> (isShutOut(villager.viewer()) ? outside : inside).add(villager));
        return hunt.withVillagers(inside);
    }

    /** For a change of map: those outside join anew if they are let back in. */
    void forgetPlaces() {
        outside.clear();
    }

    private boolean isShutOut(Viewer viewer) {
        return isHidden(viewer) || (!guestsLetIn && bans.isGuest(viewer.id()));
    }
}
