package koban.player.scenes;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import koban.board.art.AvatarLook;
import koban.board.art.Sprite;
import koban.player.effects.Animator;
import koban.player.parts.Choice;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** Writes the scenes for one player's view. */
record SceneScript(PlayerView view, AvatarLook avatar, Animator animator, Consumer<Action> perform, Runnable goOn) {
    static final int LEAVE = KeyEvent.VK_Q;

    /** What an action brought about. Each is made only when it is shown, so that its animation starts then. */
    List<Supplier<Tableau>> outcomes(PlayerView before, List<Event> events) {
        List<Supplier<Tableau>> scenes = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.Loot loot && before.offer() instanceof Offer.Locked chest) {
                scenes.add(() -> new ChestScenes(this).loot(chest, loot));
            } else if (event instanceof Event.Dice dice) {
                scenes.add(() -> new HuntScenes(this).roll(dice));
            } else if (event instanceof Event.GuardianBeaten && before.offer() instanceof Offer.Fight fight) {
                scenes.add(() -> new HuntScenes(this).beaten(fight, events));
            } else if (event instanceof Event.HuntReward reward) {
                scenes.add(() -> new ChestScenes(this).reward(reward));
            }
        }
        return scenes;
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

    Choice leave() {
        return Choice.of(LEAVE, "Leave it", goOn).priced("Or just walk on");
    }

    List<Choice> onward() {
        return List.of(Choice.of(KeyEvent.VK_ENTER, "Continue", goOn));
    }
}
