/**
 * What lies under the API, from the top: {@code call}, {@code memory}, {@code load}, and this
 * package, which names errors. The module exports none of it, and it may change in any release.
 */
package io.tadpole.internal;
