/** Where the elements of an array lie, and for how long. */
package io.tadpole.internal.memory;
