/** Opening, saving and closing maps, and noticing when their files change outside. */
@NullMarked
package koban.editor.files;

import org.jspecify.annotations.NullMarked;
