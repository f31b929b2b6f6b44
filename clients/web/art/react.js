// Stands in for React, so that the package's components give plain trees.

export function createElement(tag, props, ...children) {
	return { tag, props, children: children.filter(Boolean) };
}
