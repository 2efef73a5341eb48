package koban.editor;

import java.util.ArrayList;
import java.util.List;
import koban.editor.balance.Balance;
import koban.editor.exchange.Exchange;
import koban.editor.generate.GenerateExtension;
import koban.editor.live.LiveTools;
import koban.editor.workbench.Extension;

/** The parts that plug into the window, in the order of their tabs and menu items. */
final class Extensions {
    private Extensions() {}

    static List<Extension> all() {
        List<Extension> all = new ArrayList<>();
        all.add(new GenerateExtension());
        all.add(new Balance());
        all.add(new Exchange());
        all.add(new LiveTools());
        return all;
    }
}
