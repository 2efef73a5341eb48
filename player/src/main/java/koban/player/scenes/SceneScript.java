package koban.player.scenes;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import koban.board.art.AvatarLook;
import koban.board.art.Sprite;
import koban.map.TileMap;
import koban.player.effects.Animator;
import koban.player.parts.Choice;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** Writes the scenes for one player's view. Of the map, they take only its own pictures. */
record SceneScript(
        TileMap map, PlayerView view, AvatarLook avatar, Animator animator, Consumer<Action> perform, Runnable goOn) {
    static final int LEAVE = KeyEvent.VK_Q;

    /** What an action brought about. Each is made only when it is shown, so that its animation starts then. */
    List<Supplier<Tableau>> outcomes(PlayerView before, List<Event> events) {
        return events.stream()
                .map(event -> outcome(event, before.offer(), events))
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable Supplier<Tableau> outcome(Event event, @Nullable Offer answered, List<Event> all) {
        return switch (event.kind()) {
            case LOOT ->
                answered instanceof Offer.Locked chest
                        ? () -> new ChestScenes(this).loot(chest, (Event.Loot) event)
                        : null;
            case DICE -> () -> new HuntScenes(this).roll((Event.Dice) event);
            case GUARDIAN_BEATEN ->
                answered instanceof Offer.Fight fight ? () -> new HuntScenes(this).beaten(fight, all) : null;
            case HUNT_REWARD -> () -> new ChestScenes(this).reward((Event.HuntReward) event);
            case MOVED, BONUS, PENALTY, SENT_BACK, SIGN, RUIN, BOUGHT, WON, LOST, TURN_PASSED, RESET -> null;
            case DUG, KEY_TAKEN, TELEPORTED, CHEST, REVEALED, HUNT_STARTED, PIECE, RULED_OUT -> null;
            case FIGHT_STARTED, CAST, GUARDIAN_HURT, HEALED, GUARDIAN_MOVED, FLED -> null;
        };
    }

    @Nullable
    Tableau offer(List<Event> events) {
        Offer offer = view.offer();
        if (offer instanceof Offer.Locked chest) {
            return new ChestScenes(this).locked(chest, events.stream().anyMatch(Event.Revealed.class::isInstance));
        }
        if (offer instanceof Offer.Hunter chest) {
            return new HuntScenes(this).hunter(chest);
        }
        return offer instanceof Offer.Fight fight ? new HuntScenes(this).fight(fight, events) : null;
    }

    Choice choice(int key, String label, String price, Sprite sprite, Action action) {
        return new Choice(key, label, price, sprite, view.refusal(action) == null, () -> perform.accept(action));
    }

    /** With no step left, the chest is all that keeps the game going, so its scene stays. */
    Choice leave() {
        boolean able = view.canPayForAStep();
        return new Choice(LEAVE, "Leave it", able ? "Or just walk on" : "No energy to walk on", null, able, goOn);
    }

    List<Choice> onward() {
        return List.of(Choice.of(KeyEvent.VK_ENTER, "Continue", goOn));
    }
}
