import { expect, test } from 'vitest';
import { shortenLabel } from './short-labels.ts';

const shortened = (labels, room) =>
  labels.map((label) => shortenLabel(label, labels, (text) => [...text].length <= room));

test.each([
  [['shop', 'a-very-long-project-name'], 10, ['shop', 'a-very-lo…']],
  [['customer-portal-api', 'customer-portal-web'], 12, ['customer…api', 'customer…web']],
  [['customer-portal', 'customer-portal · pane 3'], 13, ['customer-por…', 'custom…pane 3']],
  [
    ['portal', 'portal · fix/cart-refunds', 'portal · fix/cart-redesign'],
    9,
    ['portal', 'p…refunds', '…redesign'],
  ],
])('%j in %i characters', (labels, room, expected) => {
  expect(shortened(labels, room)).toEqual(expected);
});

test.each([
  [
    ['feature/checkout-redesign', 'feature/checkout-refunds'].flatMap((branch) =>
      [1, 2].map((pane) => `customer-portal-frontend · ${branch} · pane ${pane}`),
    ),
  ],
  [['顧客管理システムの新しい注文画面の改善作業', '顧客管理システムの新しい請求画面の改善作業']],
])('%j stay apart in any room from 12 characters up', (labels) => {
  for (let room = 12; room < 70; room++) {
    const texts = shortened(labels, room);
    expect(new Set(texts).size, texts.join('\n')).toBe(labels.length);
    expect(Math.max(...texts.map((text) => text.length))).toBeLessThanOrEqual(room);
  }
});
