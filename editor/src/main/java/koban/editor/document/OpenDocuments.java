package koban.editor.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import koban.map.TileMap;

/** The documents of one window, of which one is in front. For the event thread only. */
public final class OpenDocuments {
    private final List<MapDocument> documents = new ArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private MapDocument front;

    public OpenDocuments(MapDocument first) {
        front = first;
        documents.add(first);
        first.onChange(this::changed);
    }

    public List<MapDocument> all() {
        return List.copyOf(documents);
    }

    /** The maps that have a file, as they are now, by its normal path. */
    public Map<Path, TileMap> mapsByFile() {
        Map<Path, TileMap> maps = new HashMap<>();
        for (MapDocument document : documents) {
            Path file = document.file();
            if (file != null) {
                maps.put(file.normalize(), document.map());
            }
        }
        return maps;
    }

    public MapDocument front() {
        return front;
    }

    /** Adds a document and brings it to the front. */
    public void add(MapDocument document) {
        documents.add(document);
        document.onChange(this::changed);
        show(document);
    }

    public void show(MapDocument document) {
        if (documents.contains(document)) {
            front = document;
            changed();
        }
    }

    /** Brings the document so many tabs to the right to the front, going round. */
    public void cycle(int by) {
        show(documents.get(Math.floorMod(documents.indexOf(front) + by, documents.size())));
    }

    /** Removes a document, unless it is the only one. */
    public void remove(MapDocument document) {
        int index = documents.indexOf(document);
        if (index >= 0 && documents.size() > 1) {
            documents.remove(index);
            show(document.equals(front) ? documents.get(Math.min(index, documents.size() - 1)) : front);
        }
    }

    /** Calls back after any change to the list or to a document in it. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Calls back when another document comes to the front, or some aspect of the one in front changes. */
    public void onChangeOf(Function<MapDocument, Object> aspect, Runnable listener) {
        onChange(new Runnable() {
            private List<Object> last = List.of(front, aspect.apply(front));

            @Override
            public void run() {
                List<Object> before = last;
                last = List.of(front, aspect.apply(front));
                if (!last.equals(before)) {
                    listener.run();
                }
            }
        });
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
