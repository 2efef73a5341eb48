package koban.player.scenes;

import java.util.List;
import javax.swing.JComponent;
import koban.board.art.AvatarLook;
import koban.content.Item;
import koban.map.TileMap;
import koban.player.effects.Animator;
import koban.rules.PlayerView;
import koban.rules.chest.Offer;
import koban.rules.event.Event;

/** The pictures of scenes as a player will see them, for the editor. The map is where their own pictures lie. */
public final class ScenePreviews {
    private ScenePreviews() {}

    public static JComponent card(TileMap map, Item item) {
        return Cards.alone(map, item);
    }

    /** A fight after the turn that had these events. */
    public static JComponent fight(
            TileMap map, PlayerView view, Offer.Fight fight, int guardianHp, List<Event> events) {
        return new Arena(
                new SceneScript(map, view, AvatarLook.NINJA, new Animator(), action -> {}, () -> {}),
                fight,
                guardianHp,
                events);
    }
}
