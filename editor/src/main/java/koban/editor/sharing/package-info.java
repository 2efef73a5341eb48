/** Makes packs of campaigns, and folders of packs. */
@NullMarked
package koban.editor.sharing;

import org.jspecify.annotations.NullMarked;
